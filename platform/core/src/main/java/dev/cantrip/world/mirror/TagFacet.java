package dev.cantrip.world.mirror;

import dev.cantrip.error.Internal;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.Entity;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.World;
import java.util.Comparator;

/** An entity's tags, whatever gave them. */
@Internal
public final class TagFacet implements Facet<TagCounts> {
    private static final int HIGHEST_COUNT = Integer.MAX_VALUE / 2;

    private final World world;

    public TagFacet(World world) {
        this.world = world;
    }

    @Override
    public Object version(Entity entity) {
        return entity.tagState().counts();
    }

    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        TagCounts counts = entity.tagState().counts();
        counts.exact()
                .forEach(tag ->
                        out.text(tag.name()).whole(counts.exactCount(tag)).whole(counts.looseCount(tag)));
    }

    @Override
    public TagCounts read(Decoder in) {
        TagTable table = world.registry().tags();
        TagCounts counts = table.noCounts();
        while (in.hasMore()) {
            Tag tag = table.get(in.text());
            int root = counts.count(root(tag));
            int count = in.integer(HIGHEST_COUNT - root);
            int loose = in.integer(count);
            counts = loose == 0 ? counts : counts.with(tag, loose, true);
            counts = loose == count ? counts : counts.with(tag, count - loose, false);
        }
        return counts;
    }

    private static Tag root(Tag tag) {
        Tag parent = tag.parent();
        return parent == null ? tag : root(parent);
    }

    @Override
    public void show(Entity entity, TagCounts counts, Mirror mirror) {
        TagCounts before = entity.tagState().counts;
        entity.tagState().counts = counts;
        if (!before.equals(counts)) {
            tell(entity, before, counts, false, mirror);
            tell(entity, counts, before, true, mirror);
        }
    }

    private static void tell(Entity entity, TagCounts with, TagCounts without, boolean present, Mirror mirror) {
        with.all().stream()
                .filter(tag -> !without.holds(tag))
                .sorted(Comparator.comparingInt(Tag::depth).reversed())
                .forEach(tag -> mirror.tellChange(entity, new TagEvent(entity, tag, present, "")));
    }
}

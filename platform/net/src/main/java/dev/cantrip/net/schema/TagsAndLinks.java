package dev.cantrip.net.schema;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.net.Recipient;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.rules.NetworkHooks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** An entity's tags and links, which travel as a feature's state does. */
final class TagsAndLinks {
    private static final int HIGHEST_COUNT = Integer.MAX_VALUE / 2;

    private record Count(String tag, int count, int loose) {}

    private record Tags(List<Count> tags) {}

    private record Links(Map<String, Entity> links) {}

    private record Basic<T>(String name, Codec<T> codec, Function<Entity, T> get, BiConsumer<Entity, T> set)
            implements StateAccess<Entity> {
        @Override
        public Replicate audience() {
            return Replicate.ALL;
        }

        @Override
        public Object describe(Entity entity) {
            return get.apply(entity);
        }

        @Override
        @SuppressWarnings("unchecked") // The value is the codec's own.
        public void show(Entity entity, Object value, StateReader reader) {
            set.accept(entity, (T) value);
        }
    }

    private static final Codec<TagCounts> TAGS = Codecs.record(Tags.class)
            .optional(
                    "tags",
                    Codecs.record(Count.class)
                            .field("tag", Codecs.TEXT)
                            .field("count", Codecs.integer(1, HIGHEST_COUNT))
                            .field("loose", Codecs.integer(0, HIGHEST_COUNT))
                            .list())
            .convert(TagsAndLinks::listed, TagsAndLinks::counted);

    static final NetworkHooks.Concealed<TagCounts> KEPT_TAGS = new NetworkHooks.Concealed<>(TAGS, TagsAndLinks::sentTo);

    private TagsAndLinks() {}

    /** Whatever gave them. */
    static StateAccess<Entity> tags() {
        return new Basic<>("tags", TAGS, Entity::tagCounts, TagsAndLinks::show);
    }

    /** Those to living entities. */
    static StateAccess<Entity> links() {
        Codec<Links> codec = Codecs.record(Links.class)
                .optional("links", Codecs.ENTITY.byName())
                .checked((told, reader) -> told.links.keySet().forEach(name -> Names.check("a link", name)));
        return new Basic<>(
                "links", codec, entity -> new Links(entity.links()), (entity, told) -> entity.setLinks(told.links));
    }

    private static TagCounts sentTo(TagCounts counts, Recipient recipient) {
        TagCounts left = counts;
        for (Tag tag : counts.exact()) {
            if (!recipient.isSent(tag)) {
                left = left.with(tag, -counts.exactCount(tag), false);
            }
        }
        return left;
    }

    private static Tags listed(TagCounts counts) {
        List<Count> all = new ArrayList<>();
        counts.exact().forEach(tag -> all.add(new Count(tag.name(), counts.exactCount(tag), counts.looseCount(tag))));
        return new Tags(all);
    }

    private static TagCounts counted(Tags told, StateReader reader) {
        TagTable table = reader.world().registry().tags();
        TagCounts counts = table.noCounts();
        for (Count each : told.tags) {
            Tag tag = table.get(each.tag);
            if (each.loose > each.count || each.count > HIGHEST_COUNT - counts.count(root(tag))) {
                throw new CantripException("It has a count of " + tag + " that no entity can have.");
            }
            counts = each.loose == 0 ? counts : counts.with(tag, each.loose, true);
            counts = each.loose == each.count ? counts : counts.with(tag, each.count - each.loose, false);
        }
        return counts;
    }

    private static Tag root(Tag tag) {
        Tag parent = tag.parent();
        return parent == null ? tag : root(parent);
    }

    private static void show(Entity entity, TagCounts counts) {
        TagCounts before = entity.tagState().counts;
        entity.tagState().counts = counts;
        if (!before.equals(counts)) {
            tell(entity, before, counts, false);
            tell(entity, counts, before, true);
        }
    }

    private static void tell(Entity entity, TagCounts with, TagCounts without, boolean present) {
        with.all().stream()
                .filter(tag -> !without.holds(tag))
                .sorted(Comparator.comparingInt(Tag::depth).reversed())
                .forEach(tag -> entity.world().emit(new TagEvent(entity, tag, present, "")));
    }
}

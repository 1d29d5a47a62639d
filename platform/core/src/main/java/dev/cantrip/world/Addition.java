package dev.cantrip.world;

import dev.cantrip.rename.NameChange;
import dev.cantrip.tag.TagList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tag, a definition or a rename given to a running game outside any source, linked to those before it. The chain is never
 * changed, so a checkpoint keeps it by one reference.
 */
final class Addition {
    final @Nullable Addition previous;
    final List<TagList> tags;
    final List<NameChange> nameChanges;
    final Source.@Nullable Entry entry;

    Addition(@Nullable Addition previous, List<TagList> tags, Source.@Nullable Entry entry) {
        this(previous, tags, entry, List.of());
    }

    Addition(
            @Nullable Addition previous,
            List<TagList> tags,
            Source.@Nullable Entry entry,
            List<NameChange> nameChanges) {
        this.nameChanges = nameChanges;
        this.previous = previous;
        this.tags = tags;
        this.entry = entry;
    }

    static List<Addition> oldestFirst(@Nullable Addition newest) {
        List<Addition> all = new ArrayList<>();
        for (Addition each = newest; each != null; each = each.previous) {
            all.add(each);
        }
        Collections.reverse(all);
        return all;
    }
}

package dev.cantrip.world.rules;

import dev.cantrip.rename.NameChange;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Patch;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tag, a definition, a patch or a rename given to a running game outside any source, linked to those before it. The chain is never
 * changed, so a checkpoint keeps it by one reference.
 */
public final class Addition {
    final @Nullable Addition previous;
    public final List<TagList> tags;
    public final List<NameChange> nameChanges;
    public final @Nullable RuleEntry entry;
    private @Nullable Patch patch;

    public Addition(@Nullable Addition previous, Patch patch) {
        this(previous, List.of(), null);
        this.patch = patch;
    }

    public Addition(@Nullable Addition previous, List<TagList> tags, @Nullable RuleEntry entry) {
        this(previous, tags, entry, List.of());
    }

    public Addition(
            @Nullable Addition previous, List<TagList> tags, @Nullable RuleEntry entry, List<NameChange> nameChanges) {
        this.nameChanges = nameChanges;
        this.previous = previous;
        this.tags = tags;
        this.entry = entry;
    }

    /** Oldest first. */
    public static List<Patch> patches(@Nullable Addition newest) {
        List<Patch> all = new ArrayList<>();
        for (Addition each : oldestFirst(newest)) {
            if (each.patch != null) {
                all.add(each.patch);
            }
        }
        return all;
    }

    /** Another chain, with no definition of those rules' names, and perhaps no patch of them. */
    public static @Nullable Addition without(
            @Nullable Addition newest, Collection<Definition> rules, boolean patchesToo) {
        List<String> names = rules.stream().map(Definition::toString).toList();
        Addition kept = null;
        for (Addition each : oldestFirst(newest)) {
            Patch patch = each.patch;
            if (patchesToo
                    && patch != null
                    && rules.stream()
                            .anyMatch(rule -> rule.kind().id().equals(patch.kind())
                                    && rule.name().equals(patch.name()))) {
                continue;
            }
            if (each.entry == null || !names.contains(each.entry.definition().toString())) {
                kept = new Addition(kept, each.tags, each.entry, each.nameChanges);
                kept.patch = each.patch;
            }
        }
        return kept;
    }

    public static List<Addition> oldestFirst(@Nullable Addition newest) {
        List<Addition> all = new ArrayList<>();
        for (Addition each = newest; each != null; each = each.previous) {
            all.add(each);
        }
        Collections.reverse(all);
        return all;
    }
}

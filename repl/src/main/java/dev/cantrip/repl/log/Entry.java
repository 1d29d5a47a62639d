package dev.cantrip.repl.log;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.prompt.Change;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Registry;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that happened, with the changes that it made itself. What it set off has entries of its own. */
final class Entry {
    /**
     * A change to a base.
     *
     * @param order among all of them, since an entry can make one both before and after those that it sets off
     * @param attribute its full name
     * @param rule the one that was at work, or empty; as is its source's name
     * @param how empty, unless it only followed another attribute
     */
    record BaseChange(
            long order,
            Entry entry,
            Entity entity,
            String attribute,
            double from,
            double to,
            String rule,
            String source,
            String how) {}

    final double time;
    /** The name of the rule that it is about, or empty. */
    final String label;
    /** An entity's name, or empty; as is the target. */
    final String source;

    final String target;
    final List<Change> changes = new ArrayList<>();
    final List<BaseChange> bases = new ArrayList<>();
    /** Weak, so that the log keeps no unloaded plugin alive. */
    final WeakReference<Registry> rules;

    /** 0 until something happens in it. */
    long number;
    /** The number of the entry that set it off, or 0. */
    long parent;

    int depth;
    /** What it counts for against the log's limit of steps; 0 while it is not in the log. */
    int weight;

    /** Null for a change that was made outside any step, such as an effect's end or a direct write. */
    @Nullable
    Step step;

    Entry(double time, String label, String source, String target, WeakReference<Registry> rules) {
        this.time = time;
        this.label = label;
        this.source = source;
        this.target = target;
        this.rules = rules;
    }

    boolean is(Step.Kind kind) {
        return step != null && step.kind() == kind;
    }

    /** Its changes, after those of the bases that no current value is seen to follow. */
    List<Change> allChanges() {
        var moved = new HashSet<List<String>>();
        for (Change change : changes) {
            if (change instanceof Change.Moved value) {
                moved.add(List.of(value.entity(), value.attribute()));
            }
        }
        var all = new ArrayList<Change>();
        for (BaseChange base : bases) {
            String attribute = Attribute.of(base.attribute).shortName();
            if (!moved.contains(List.of(base.entity.name(), attribute))) {
                all.add(new Change.Moved(time, base.entity.name(), "base." + attribute, base.from, base.to, base.rule));
            }
        }
        all.addAll(changes);
        return all;
    }

    boolean involves(String entity) {
        return source.equals(entity)
                || target.equals(entity)
                || changes.stream().anyMatch(change -> change.entity().equals(entity))
                || bases.stream().anyMatch(base -> base.entity.name().equals(entity));
    }
}

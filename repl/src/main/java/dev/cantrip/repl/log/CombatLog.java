package dev.cantrip.repl.log;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Registry;
import dev.cantrip.world.World;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The latest things to have happened in a game, each with a number that is never used again, and its explanation.
 *
 * <p>The game's trace, which must be on, gives the entries: one for each step that stands alone. A narration gives their
 * changes, through {@link #add}. An application or a tick is always logged, and any other step only once something happens in
 * it. Nothing is worded until {@link LogText} is asked.
 */
public final class CombatLog implements EventLog {
    static final int MOST_ENTRIES = 10_000;
    /** Of all its explanations together. Each change counts as one too. */
    static final int MOST_STEPS = 200_000;

    static final String LIMIT = String.format(
            Locale.ROOT, "the log keeps the latest %,d entries, and at most %,d steps", MOST_ENTRIES, MOST_STEPS);

    final World world;
    private final Deque<Entry> entries = new ArrayDeque<>();
    /** Those whose steps are open, innermost first. */
    private final Deque<Entry> open = new ArrayDeque<>();
    /** The newest entry, while more changes outside any step may still join it. */
    private @Nullable Entry gathering;

    private WeakReference<Registry> rules;
    private long lastNumber;
    /** Entries up to this number are of an earlier world. They stay, for an undo to bring back. */
    private long lastOfEarlierWorld;

    private long lastDropped;
    private long baseChanges;
    private int weight;

    public CombatLog(Game game) {
        world = game.world();
        rules = new WeakReference<>(world.registry());
        game.trace().listen(new Steps());
    }

    @Override
    public double time() {
        return world.time();
    }

    @Override
    public void add(Change change) {
        Entry entry = entryFor(change.entity());
        if (entry.weight > 0) {
            entry.changes.add(change);
            grow(entry, 1);
        }
    }

    /** Begins again, for another world. The numbers carry on. */
    public void restart() {
        gathering = null;
        lastOfEarlierWorld = lastNumber;
    }

    /** Returns what puts the log back as it is now, but for the entries that it drops meanwhile. */
    public Runnable mark() {
        gathering = null;
        long newest = entries.isEmpty() ? lastDropped : entries.getLast().number;
        long earlierWorld = lastOfEarlierWorld;
        return () -> {
            while (!entries.isEmpty() && entries.getLast().number > newest) {
                release(entries.removeLast());
            }
            gathering = null;
            lastOfEarlierWorld = earlierWorld;
            lastDropped = Math.min(lastDropped, newest);
        };
    }

    /** Those of this world, oldest first. */
    List<Entry> entries() {
        return entries.stream()
                .filter(entry -> entry.number > lastOfEarlierWorld)
                .toList();
    }

    /** The number of the latest entry of this world that there was no room for, or 0. */
    long lastDropped() {
        return lastDropped > lastOfEarlierWorld ? lastDropped : 0;
    }

    Optional<Entry> find(long number) {
        return entries().stream().filter(entry -> entry.number == number).findFirst();
    }

    /** Says what became of an entry that {@link #find} does not give. */
    CantripException missing(long number) {
        if (number > lastNumber) {
            List<Entry> kept = entries();
            return new CantripException("There is no entry " + number + ": the log "
                    + (kept.isEmpty() ? "is empty." : "ends at " + kept.get(kept.size() - 1).number + "."));
        }
        String fate = number <= lastOfEarlierWorld
                ? "is from before the world was reset or restored"
                : number <= lastDropped ? "has been dropped: " + LIMIT : "was undone or rolled back";
        return new CantripException("Entry " + number + " " + fate + ".");
    }

    /** Outside any step, what one rule does to one entity in one go is one entry. */
    private Entry entryFor(String entity) {
        if (!open.isEmpty()) {
            numberOpenEntries();
            return open.getFirst();
        }
        String rule = world.calls().atWork().effectOrAbility().rule();
        Entry entry = gathering;
        if (entry == null || entry.time != time() || !entry.target.equals(entity) || !entry.label.equals(rule)) {
            entry = begin(rule, "", entity);
            keep(entry);
            gathering = entry;
        }
        return entry;
    }

    private Entry begin(String label, String source, String target) {
        if (!rules.refersTo(world.registry())) {
            rules = new WeakReference<>(world.registry());
        }
        return new Entry(time(), label, source, target, rules);
    }

    /** From the outermost in, so that a cause comes before what it sets off. */
    private void numberOpenEntries() {
        if (open.getFirst().number == 0) {
            long parent = 0;
            for (var inward = open.descendingIterator(); inward.hasNext(); ) {
                Entry entry = inward.next();
                if (entry.number == 0) {
                    entry.parent = parent;
                    keep(entry);
                }
                parent = entry.number;
            }
        }
    }

    private void keep(Entry entry) {
        gathering = null;
        entry.number = ++lastNumber;
        entries.addLast(entry);
        grow(entry, 1);
    }

    private void grow(Entry entry, int steps) {
        entry.weight += steps;
        weight += steps;
        while (entries.size() > MOST_ENTRIES || weight > MOST_STEPS) {
            lastDropped = entries.getFirst().number;
            release(entries.removeFirst());
        }
    }

    private void release(Entry entry) {
        weight -= entry.weight;
        entry.weight = 0;
    }

    /** A client's steps are only predictions, so it logs the server's changes alone. */
    private final class Steps implements Trace.Listener {
        @Override
        public void opened(Step step, String source, String target) {
            if (world.isAuthority()) {
                Entry entry = begin(step.label(), source, target);
                entry.step = step;
                entry.depth = open.size();
                open.push(entry);
                if (entry.is(Step.Kind.APPLICATION) || entry.is(Step.Kind.TICK)) {
                    numberOpenEntries();
                }
            }
        }

        @Override
        public void closed(Step step, int size) {
            Entry entry = open.poll();
            if (entry != null && entry.weight > 0) {
                entry.step = step;
                grow(entry, size - 1);
            }
        }

        @Override
        public void baseChanged(String name, String attribute, double from, double to, String how) {
            Entity entity = world.entity(name).orElse(null);
            if (entity == null || !world.isAuthority()) {
                return;
            }
            if (how.isEmpty()) {
                gathering = null;
            }
            Entry entry = entryFor(name);
            if (entry.weight > 0) {
                AtWork cause = world.calls().atWork().effectOrAbility();
                Entity by = cause.source();
                String source = by == null ? "" : by.name();
                entry.bases.add(new Entry.BaseChange(
                        ++baseChanges, entry, entity, attribute, from, to, cause.rule(), source, how));
                grow(entry, 1);
            }
        }
    }
}

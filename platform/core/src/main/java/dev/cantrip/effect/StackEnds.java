package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.error.CantripException;
import dev.cantrip.store.Data;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** When each of an instance's stacks ends, for {@code expiry: 'each'}. */
final class StackEnds {
    private static final List<String> FIELDS = List.of("stacks", "expiresAt");

    /** The stacks that one application added. */
    private final class Batch extends EffectTimer {
        int stacks;

        /** Unlike the timer's own time, this stands while it fires. */
        long endsAt;

        Batch(int stacks, long endsAt) {
            super(Phase.EXPIRY, effect);
            this.stacks = stacks;
            this.endsAt = endsAt;
        }

        @Override
        public void count() {
            super.count();
            endsAt = dueAt();
        }

        @Override
        protected void fire() {
            expireDue();
        }
    }

    private final ActiveEffect effect;

    /** Nearest their end first. */
    private final Deque<Batch> batches = new ArrayDeque<>();

    StackEnds(ActiveEffect effect) {
        this.effect = effect;
    }

    long last() {
        return batches.isEmpty() ? Flicks.NEVER : batches.getLast().endsAt;
    }

    void add(int stacks, long endsAt) {
        Deque<Batch> later = new ArrayDeque<>();
        while (!batches.isEmpty() && batches.getLast().endsAt > endsAt) {
            later.addFirst(batches.removeLast());
        }
        var batch = new Batch(stacks, endsAt);
        batch.start(endsAt);
        batches.add(batch);
        batches.addAll(later);
    }

    /** Drops that many of those nearest their end. */
    void take(int stacks) {
        for (int left = stacks; left > 0 && !batches.isEmpty(); ) {
            Batch nearest = batches.getFirst();
            int taken = Math.min(left, nearest.stacks);
            nearest.stacks -= taken;
            left -= taken;
            if (nearest.stacks == 0) {
                batches.removeFirst().start(Flicks.NEVER);
            }
        }
    }

    /** Moves them all alike, so that the last ends then. Those that this puts in the past are due now. */
    void moveLastTo(long time) {
        long last = last();
        for (Batch batch : batches) {
            batch.endsAt = last == Flicks.NEVER || time == Flicks.NEVER
                    ? (time == Flicks.NEVER ? time : Math.min(batch.endsAt, time))
                    : Math.max(effect.now(), batch.endsAt + time - last);
            batch.start(batch.endsAt);
        }
    }

    /** Ends the stacks that are due, all together. */
    void expireDue() {
        long now = effect.now();
        int due = batches.stream()
                .takeWhile(batch -> batch.endsAt <= now)
                .mapToInt(batch -> batch.stacks)
                .sum();
        if (due >= effect.stacks) {
            effect.owner.system.lifecycle.expire(effect);
        } else if (due > 0) {
            effect.owner.system.lifecycle.removeStacks(effect, due);
        }
    }

    void reschedule() {
        batches.forEach(Batch::reschedule);
    }

    List<Data> write(StateWriter writer) {
        Map<Long, Long> byEnd = new TreeMap<>();
        batches.forEach(batch -> byEnd.merge(batch.endsAt, (long) batch.stacks, Long::sum));
        return byEnd.entrySet().stream()
                .map(each -> writer.putTime(
                        new Data().put("stacks", each.getValue().longValue()), "expiresAt", each.getKey()))
                .toList();
    }

    /** The effect may have fewer stacks now, under a lower limit. */
    void read(List<Data> stored, long storedStacks, ToLongFunction<Data> endOf, StateReader reader) {
        long total = 0;
        for (Data each : stored) {
            int stacks = (int) reader.only(each, FIELDS).whole("stacks", 1, Integer.MAX_VALUE);
            add(stacks, endOf.applyAsLong(each));
            total += stacks;
        }
        if (total != storedStacks) {
            throw new CantripException(
                    "'stackEnds' has " + total + " stacks in all, but 'stacks' is " + storedStacks + ".");
        }
        take((int) total - effect.stacks);
    }
}

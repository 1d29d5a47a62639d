package dev.cantrip.world.parts;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Phase;
import dev.cantrip.clock.Timer;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Calls;
import dev.cantrip.world.EntityTimer;
import dev.cantrip.world.SentEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One entity's timers that count events. */
public final class EventCounters {
    /** One start of a timer. It equals only itself, so that a timer which has started anew is told from one that has not. */
    static final class Start {
        private final EntityTimer timer;

        private Start(EntityTimer timer) {
            this.timer = timer;
        }
    }

    private final Map<EntityTimer, Start> waiting = new LinkedHashMap<>();

    EventCounters() {}

    public void set(EntityTimer timer, boolean anew) {
        if (timer.dueAt() == Flicks.NEVER) {
            forget(timer);
        } else if (anew || !waiting.containsKey(timer)) {
            waiting.put(timer, new Start(timer));
        }
    }

    public void forget(EntityTimer timer) {
        waiting.remove(timer);
    }

    void clear() {
        waiting.clear();
    }

    /** Before an event is delivered: those that would count it. */
    List<Start> waitingFor(SentEvent event) {
        return waiting.values().stream()
                .filter(start -> event.satisfies(Objects.requireNonNull(start.timer.clock())))
                .sorted((one, other) -> Timer.compare(one.timer, other.timer))
                .toList();
    }

    /** After an event is delivered: effects count it and run, and then cooldowns do. Returns whether any took it. */
    boolean count(List<Start> starts, Calls calls) {
        boolean byEffects = count(starts, true, calls);
        return count(starts, false, calls) || byEffects;
    }

    /** Counts the event on each timer that has not been restarted meanwhile, and then runs those that are due. */
    private boolean count(List<Start> starts, boolean effects, Calls calls) {
        List<Start> group = starts.stream()
                .filter(start -> start.timer.runsBefore(Phase.RECHARGE) == effects)
                .toList();
        // If a tick sent this event, some have counted the event before it and are yet to run.
        runDue(group, calls);
        List<Start> counting = group.stream().filter(this::stands).toList();
        boolean taken = counting.stream().anyMatch(start -> start.timer.takesEvents());
        counting.forEach(start -> start.timer.count());
        runDue(counting, calls);
        return taken;
    }

    private void runDue(List<Start> starts, Calls calls) {
        for (Start start : starts) {
            if (stands(start) && start.timer.dueAt() == 0) {
                AtWork outer = calls.blame(AtWork.NOTHING);
                try {
                    start.timer.run();
                } finally {
                    calls.blame(outer);
                }
                // Going on to its next period or charge is no restart.
                waiting.replace(start.timer, start);
            }
        }
    }

    private boolean stands(Start start) {
        return start.equals(waiting.get(start.timer));
    }
}

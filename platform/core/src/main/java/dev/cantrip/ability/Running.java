package dev.cantrip.ability;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.AtWork;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run's life. Any step can set off listeners that end the run, so each looks again before it acts. */
final class Running {
    private final AbilitySystem system;
    private final World world;
    private final Calls calls;

    Running(AbilitySystem system, World world) {
        this.system = system;
        this.world = world;
        this.calls = world.calls();
    }

    void start(Run run, Price price) {
        Ability ability = run.ability;
        world.game().profiler().reached(ability);
        run.owner.add(run);
        run.untold = true;
        if (ability.commitAt == 0) {
            price.pay();
        }
        run.holding.give(ability.effects, run.options());
        for (Run other : ability.cancels == null ? List.<Run>of() : List.copyOf(run.owner.runs)) {
            if (!run.ended
                    && !other.equals(run)
                    && Objects.requireNonNull(ability.cancels).matches(other.tags(other.ability.tags))) {
                end(other, true);
            }
        }
        tellActivated(run);
        call(run, "activate", ability.activate);
        stepThenGoOn(run);
    }

    /** Does what is due now: commit, tick, step, end. */
    void advance(Run run) {
        calls.blame(run);
        boolean traced = world.trace().isOn()
                && openTrace(run, ", at " + Flicks.format(world.scheduler().now()));
        try {
            commitIfDue(run, run.self().now());
            if (run.ticksAt <= run.self().now()) {
                call(run, "tick", run.ability.tick);
                restartPeriod(run);
            }
            stepThenGoOn(run);
        } finally {
            if (traced) {
                world.trace().close();
            }
        }
    }

    private void commitLate(Run run) {
        List<Reason> reasons = new ArrayList<>();
        try {
            Price price = new Price(run, reasons);
            if (reasons.isEmpty()) {
                price.computeCooldowns();
                price.pay();
                return;
            }
        } catch (CantripException e) {
            reasons.add(system.world.fail(e));
        }
        end(run, true, reasons);
    }

    /** If computing the period fails, the last one stands. */
    void restartPeriod(Run run) {
        if (run.ended || run.ability.period == null) {
            return;
        }
        try {
            run.computePeriod(run.ability.period);
        } catch (CantripException e) {
            system.world.fail(e);
        }
        // The tick that has just run may have delayed the run, and so moved its own time.
        run.ticksAt = Flicks.after(run.ticksAt == Flicks.NEVER ? run.self().now() : run.ticksAt, run.period);
        run.owner.changed();
    }

    private void stepThenGoOn(Run run) {
        for (var step = run.nextStep();
                step != null
                        && !run.ended
                        && run.timeOf(step.getKey())
                                <= Math.min(run.endsAt, run.self().now());
                step = run.nextStep()) {
            take(run, step);
        }
        if (isOver(run)) {
            catchUp(run);
        }
        if (isOver(run)) {
            end(run, false);
        }
        run.schedule();
    }

    private static boolean isOver(Run run) {
        return !run.ended && run.endsAt <= run.self().now();
    }

    private void take(Run run, Map.Entry<Long, Consumer<Run>> step) {
        run.lastStep = step.getKey();
        call(run, "timeline", step.getValue());
    }

    /** A run that ends before its commit, or whose computed length ends before a step, does them now, in their order. */
    private void catchUp(Run run) {
        boolean isComputed =
                run.ability.duration != null && run.ability.duration.constant().isEmpty();
        for (var step = run.nextStep(); isComputed && step != null && isOver(run); step = run.nextStep()) {
            commitIfDue(run, run.timeOf(step.getKey()));
            take(run, step);
        }
        if (isOver(run)) {
            commitIfDue(run, Flicks.NEVER);
        }
    }

    private void commitIfDue(Run run, long time) {
        if (!run.ended && run.commitsAt != Flicks.NEVER && run.commitsAt <= time) {
            run.commitsAt = Flicks.NEVER;
            run.owner.changed();
            commitLate(run);
        }
    }

    void end(Run run, boolean cancelled) {
        end(run, cancelled, List.of());
    }

    private void end(Run run, boolean cancelled, List<Reason> reasons) {
        if (run.ended) {
            return;
        }
        AtWork outer = calls.blame(run);
        Entity self = run.self();
        run.ended = true;
        run.holding.close();
        run.cancelled = cancelled;
        run.owner.forget(run);
        run.schedule();
        run.holding.takeBack();

        tellActivated(run);
        if (run.ability.end != null) {
            invoke(run, "end", run.ability.end);
        }
        world.emit(new AbilityEvent(
                self,
                run.ability(),
                cancelled ? AbilityEvent.Change.CANCELLED : AbilityEvent.Change.ENDED,
                List.copyOf(reasons)));
        calls.blame(outer);
    }

    /** Fires {@code activated} unless that is done, so that it comes first even if a listener cut the start short. */
    private void tellActivated(Run run) {
        if (run.untold) {
            run.untold = false;
            world.emit(new AbilityEvent(run.self(), run.ability(), AbilityEvent.Change.ACTIVATED, List.of()));
        }
    }

    private void call(Run run, String name, @Nullable Consumer<Run> code) {
        if (code != null && !run.ended) {
            invoke(run, name, code);
        }
    }

    private void invoke(Run run, String name, Consumer<Run> code) {
        system.world.game().profiler().enter(run.ability, name);
        try {
            code.accept(run);
        } catch (RuntimeException | Error e) {
            system.world.fail(CantripException.failure(run.ability + ": '" + name + "'", run.ability.origin(), e));
        } finally {
            system.world.game().profiler().leave();
        }
    }

    /** Returns whether there is a step to close. */
    boolean openTrace(Run run, String when) {
        Trace trace = world.trace();
        if (trace.isOn()) {
            trace.open(
                    Step.Kind.ABILITY,
                    run.ability(),
                    run.self() + run.target().map(target -> " → " + target).orElse("") + ", level "
                            + Numbers.format(run.level()) + when,
                    run.self().name(),
                    run.target().map(Entity::name).orElse(""));
        }
        return trace.isOn();
    }
}

package dev.cantrip.proc;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Hit;
import dev.cantrip.effect.HitReaction;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Side;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.value.Option;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Entity;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.Reason;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Asks an instance's procs about a hit, and runs those that pass. */
final class Firing implements HitReaction {
    @Override
    public Option<List<Proc>> option() {
        return Proc.PROCS;
    }

    @Override
    public void react(ActiveEffect active, Side side, Hit hit) {
        List<ProcState> states = ProcStates.KEY.of(active.target()).of(active);
        for (int i = 0; i < states.size() && !active.hasEnded() && !active.inhibited(); i++) {
            ProcState state = states.get(i);
            if (state.proc.when() == side) {
                ask(state, side == Side.DEALT ? hit.entity() : hit.source(), hit);
            }
        }
    }

    @Override
    public void ended(ActiveEffect active) {
        ProcStates.KEY.peek(active.target()).ifPresent(states -> states.forget(active));
    }

    private static void ask(ProcState state, Entity other, Hit hit) {
        World world = other.world();
        Trace trace = world.trace();
        boolean traced = trace.isRecording();
        if (traced) {
            String holder = state.active.target().name();
            trace.open(Step.Kind.EXECUTION, "proc of " + state.active, state.proc.toString(), holder, other.name());
        }
        String result = "failed";
        try {
            boolean fires = passes(state, other, hit, trace);
            if (fires) {
                fire(state, other, hit);
            }
            result = fires ? "fired" : "not fired";
        } catch (CantripException e) {
            world.fail(e);
        } finally {
            if (traced) {
                trace.close(result);
            }
        }
    }

    /** A guard and a draw explain themselves. */
    private static boolean passes(ProcState state, Entity other, Hit hit, Trace trace) {
        Proc proc = state.proc;
        ActiveEffect active = state.active;
        boolean tagged = proc.tags() == null || proc.tags().matches(hit.tags());
        if (state.running || !tagged || state.left() > 0) {
            if (trace.isRecording()) {
                String why = state.running
                        ? "it made this hit itself"
                        : tagged
                                ? "its cooldown: " + state.describeLeft()
                                : "the hit's tags do not match " + proc.tags();
                trace.add(Step.Kind.OUTCOME, "skipped", "", why);
            }
            return false;
        }
        for (int i = 0; i < proc.guards().size(); i++) {
            List<Reason> reasons = new ArrayList<>();
            var inputs = new GuardInputs(
                    active.target(), other, null, active.params(), 0, active.level(), active.stacks(), hit);
            proc.guards().get(i).check(active.definition(), inputs, reasons);
            if (!reasons.isEmpty()) {
                return false;
            }
        }
        if (proc.chance() == null) {
            return true;
        }
        double probability = value(proc.chance(), "a proc's chance", active, other);
        return other.world()
                .game()
                .profiler()
                .answered(proc, other.world().random().chance(probability, state.stream));
    }

    private static void fire(ProcState state, Entity other, Hit hit) {
        ActiveEffect active = state.active;
        Magnitude cooldown = state.proc.cooldown();
        double seconds = cooldown == null ? 0 : Math.max(0, value(cooldown, "a proc's cooldown", active, other));
        state.running = true;
        other.world().game().profiler().enter(active.definition(), "proc");
        try {
            if (seconds > 0) {
                state.coolFor(Proc.cooldownOf(seconds));
            }
            state.proc.run().accept(new ProcStep(active.target(), other, hit, active));
        } catch (RuntimeException | Error e) {
            throw CantripException.failure(
                    active.definition() + ": a proc", active.definition().origin(), e);
        } finally {
            other.world().game().profiler().leave();
            state.running = false;
        }
    }

    private static double value(Magnitude magnitude, String role, ActiveEffect active, Entity other) {
        OptionalDouble constant = magnitude.constant();
        return constant.isPresent()
                ? constant.getAsDouble()
                : active.magnitudes(other).value(magnitude, role);
    }
}

package dev.cantrip.effect;

import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Scheduler;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagSet;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import dev.cantrip.world.World;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Read;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Applies a lasting effect: as a new instance, or onto the one that it stacks with. */
final class Stacks {

    private final EffectSystem system;
    private final World world;
    private final Scheduler scheduler;

    Stacks(EffectSystem system, World world) {
        this.system = system;
        this.world = world;
        this.scheduler = world.scheduler();
    }

    Applied addOrStack(Effects on, Plan plan, Spec spec, List<Capture> captures) {
        Stacking stacking = plan.effect.stacking;
        ActiveEffect match = stacking == null ? null : on.stackFor(plan, stacking, spec.source);
        if (stacking == null || match == null) {
            return add(on, plan, spec, captures);
        }
        Computed computed = compute(plan, spec, on.entity, captures, stacksAfter(match, spec), match.age, match);
        boolean overflowed = match.stacks >= stacking.limit();
        boolean denied = isDenied(match, stacking);
        if (overflowed) {
            system.applying.follow(stacking.overflow(), spec, on.entity);
            if (denied) {
                Applied refusal = system.applying.refuse(
                        on,
                        plan,
                        spec,
                        List.of(new Reason(
                                Reason.Kind.OVERFLOW,
                                plan.effect.name() + " is at its limit of " + stacking.limit() + " stacks.")));
                if (stacking.clears()) {
                    system.lifecycle.remove(match);
                }
                return refusal;
            }
            if (match.ended) {
                return afterOverflowEndedIt(on, plan, spec, captures, stacking);
            }
        }
        return restack(
                match,
                spec,
                captures,
                computed,
                stacking,
                overflowed && !stacking.overflow().isEmpty());
    }

    private Applied afterOverflowEndedIt(Effects on, Plan plan, Spec spec, List<Capture> captures, Stacking stacking) {
        if (!on.entity.exists()) {
            system.events.emit(new EffectEvent(
                    on.entity,
                    plan.effect.name(),
                    spec.source,
                    spec.stacks,
                    List.of(),
                    EffectEvent.Change.APPLIED,
                    null));
            return plan.done;
        }
        List<Reason> reasons = new ArrayList<>();
        on.entity.tagState().check(plan.effect, null, plan.effect.removedWhen, "is removed", reasons);
        if (!reasons.isEmpty()) {
            return system.applying.refuse(on, plan, spec, reasons);
        }
        ActiveEffect successor = on.stackFor(plan, stacking, spec.source);
        if (successor == null) {
            return add(on, plan, spec, captures);
        }
        return restack(
                successor,
                spec,
                captures,
                compute(plan, spec, on.entity, captures, stacksAfter(successor, spec), successor.age, successor),
                stacking,
                false);
    }

    static boolean isDenied(ActiveEffect match, Stacking stacking) {
        return match.stacks >= stacking.limit() && stacking.denies();
    }

    /** A new instance, which is not yet among its entity's effects. */
    ActiveEffect create(Effects on, Plan plan, Spec spec, long age) {
        ActiveEffect active = new ActiveEffect(on, plan, spec, age);
        active.stacks = Math.min(spec.stacks, plan.effect.stackLimit());
        active.appliedAt = scheduler.now();
        return active;
    }

    /** Starts a new instance's timers and adds it to its entity's effects. It has given nothing yet. */
    void start(ActiveEffect active, long duration, long period) {
        TagQuery activeWhile = active.plan.effect.activeWhile;
        active.duration = duration;
        active.period = period;
        active.inhibited = activeWhile != null && !activeWhile.matches(active.owner.entity.tagCounts());
        active.toldInhibited = active.inhibited;
        active.expireAt(Flicks.after(scheduler.now(), duration));
        active.tickAt(Flicks.after(scheduler.now(), period));
        active.owner.add(active);
    }

    /** Gives an instance the stacks, the spec and the expiry that another application leaves it with. */
    void stack(ActiveEffect active, Spec spec, Stacking stacking, long duration) {
        boolean extended = stacking.duration() == Stacking.Duration.EXTEND;
        active.stacks = stacksAfter(active, spec);
        active.owner.replaceSpec(active, spec);
        active.duration = duration;
        if (stacking.duration() != Stacking.Duration.KEEP) {
            active.expireAt(Flicks.after(extended ? active.expiresAt() : scheduler.now(), duration));
        }
    }

    private static int stacksAfter(ActiveEffect active, Spec spec) {
        return (int) Math.min(active.plan.effect.stackLimit(), (long) active.stacks + spec.stacks);
    }

    private Computed compute(
            Plan plan,
            Spec spec,
            Entity target,
            List<Capture> captures,
            int stacks,
            long age,
            @Nullable ActiveEffect existing) {
        if (plan.constants != null) {
            for (int i = 0; existing == null && i < plan.constants.magnitudes.length; i++) {
                checkTarget(target, plan.modifiers[i], spec);
            }
            return plan.constants;
        }
        Computed computed = new Computed(plan.shapes.length);
        Computation frame = system.take(spec, target, captures, stacks, age);
        try {
            computed.duration = frame.duration(Objects.requireNonNull(plan.effect.duration));
            if (plan.effect.period != null) {
                computed.period = frame.period(plan.effect.period);
            }
            for (int i = 0; i < computed.magnitudes.length; i++) {
                if (existing == null) {
                    checkTarget(target, plan.modifiers[i], spec);
                }
                frame.reads = new LinkedHashSet<>();
                computed.magnitudes[i] = frame.compute(plan.modifiers[i]);
                computed.reads.add(frame.reads);
            }
        } finally {
            frame.reads = null;
            system.giveBack();
        }
        return computed;
    }

    private static void checkTarget(Entity target, Modifier modifier, Spec spec) {
        try {
            target.attributes().checkLasting(modifier.attribute());
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }

    private Applied add(Effects on, Plan plan, Spec spec, List<Capture> captures) {
        int most = world.game().limits().activeEffects();
        if (on.size >= most) {
            throw spec.failure(new CantripException(on.entity + " is at the limit of " + most + " active effects."));
        }
        ActiveEffect active = create(on, plan, spec, world.nextAge());
        active.captures = captures;
        Computed computed = compute(plan, spec, on.entity, captures, active.stacks, active.age, null);
        active.attach(plan.attributes);
        try {
            follow(active, computed.reads);
        } catch (CantripException e) {
            Arrays.stream(active.modifiers).forEach(LastingModifier::detach);
            throw e;
        }
        for (int i = 0; i < active.modifiers.length; i++) {
            active.modifiers[i].update(computed.magnitudes[i], active.stacks, false);
        }
        start(active, computed.duration, computed.period);
        if (world.trace().isRecording()) {
            explain(active);
        }
        active.untold++;
        system.lifecycle.giveOrWithdraw(active);
        return finish(active, false, plan.effect.executeOnApply);
    }

    private Applied restack(
            ActiveEffect active,
            Spec spec,
            List<Capture> captures,
            Computed computed,
            Stacking stacking,
            boolean stale) {
        if (!computed.reads.isEmpty()) {
            followInstead(active, computed.reads);
        }
        int before = active.stacks;
        boolean otherParams = !active.spec.params.equals(spec.params);
        stack(active, spec, stacking, computed.duration);
        active.captures = captures;
        if (stacking.resetsPeriod()) {
            active.period = computed.period;
            active.tickAt(Flicks.after(scheduler.now(), active.period));
        }
        for (int i = 0; i < active.modifiers.length; i++) {
            active.modifiers[i].update(computed.magnitudes[i], active.stacks, active.modifiersGiven);
            if (stale && !computed.reads.isEmpty() && !computed.reads.get(i).isEmpty()) {
                active.modifiers[i].invalidate();
            }
        }
        if (otherParams) {
            active.owner.entity.attributes().paramsChanged(active.age);
        }
        if (world.trace().isRecording()) {
            explain(active);
        }
        boolean restacked = active.stacks != before;
        active.untold++;
        world.settle();
        return finish(active, restacked, stacking.resetsPeriod() && active.plan.effect.executeOnApply);
    }

    private static void followInstead(ActiveEffect active, List<Set<Read>> reads) {
        List<List<Read>> followed =
                Arrays.stream(active.modifiers).map(LastingModifier::reads).toList();
        try {
            follow(active, reads);
        } catch (CantripException e) {
            IntStream.range(0, followed.size()).forEach(i -> active.modifiers[i].follow(followed.get(i)));
            throw e;
        }
    }

    private static void follow(ActiveEffect active, List<Set<Read>> reads) {
        for (int i = 0; i < reads.size(); i++) {
            active.modifiers[i].follow(reads.get(i));
        }
        try {
            for (LastingModifier modifier : active.modifiers) {
                modifier.checkNoCycle();
            }
        } catch (CantripException e) {
            throw e.at(active.plan.effect.origin());
        }
    }

    private Applied finish(ActiveEffect active, boolean restacked, boolean ticks) {
        system.lifecycle.tellApplied(active);
        if (restacked && !active.ended) {
            system.lifecycle.tell(active, EffectEvent.Change.STACKS);
        }
        TagSet tags = ticks && active.isLive() ? system.lifecycle.tick(active) : active.plan.tags;
        return new Applied(true, List.of(), active, tags);
    }

    private void explain(ActiveEffect active) {
        Trace trace = world.trace();
        long left = active.expiresAt() == Flicks.NEVER ? Flicks.NEVER : active.expiresAt() - scheduler.now();
        String detail = (left == Flicks.NEVER ? "until removed" : Flicks.format(left))
                + (active.period == Flicks.NEVER ? "" : ", ticks every " + Flicks.format(active.period))
                + (active.stacks > 1 ? ", " + active.stacks + " stacks" : "")
                + (active.inhibited ? ", " + active.whyInhibited() : "");
        trace.add(Step.Kind.OUTCOME, "lasts", "", detail);
        for (int i = 0; i < active.modifiers.length; i++) {
            Op op = active.plan.modifiers[i].op();
            trace.add(
                    Step.Kind.MODIFIER,
                    active.owner.entity.attributes().label(active.modifiers[i].attribute()),
                    op.describe(op.scale(active.modifiers[i].magnitude(), active.stacks)),
                    "while it lasts");
        }
    }
}

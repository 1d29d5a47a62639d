package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Capture;
import dev.cantrip.attribute.Op;
import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Scheduler;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagSet;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Entity;
import dev.cantrip.world.LastingModifier;
import dev.cantrip.world.Read;
import dev.cantrip.world.Reason;
import dev.cantrip.world.World;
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
    /** All that an application computes, before it changes anything. */
    private static final class Computed {
        long duration;
        long period = Flicks.NEVER;
        final Attribute[] attributes;
        final double[] magnitudes;
        final List<Set<Read>> reads;

        Computed(int modifiers) {
            attributes = new Attribute[modifiers];
            magnitudes = new double[modifiers];
            reads = new ArrayList<>(modifiers);
        }
    }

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
        ActiveEffect match =
                stacking == null ? null : on.oldest(plan.effect.name(), stacking.perSource() ? spec.source : null);
        if (stacking == null || match == null) {
            return add(on, plan, spec, captures);
        }
        Computed computed = compute(plan, spec, on.entity, captures, stacksAfter(match, spec), match.age, match);
        boolean overflowed = match.stacks >= stacking.limit();
        if (overflowed) {
            system.applying.follow(stacking.overflow(), spec, on.entity);
            if (stacking.denies()) {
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
        on.entity.tags().check(plan.effect, null, plan.effect.removedWhen, "is removed", reasons);
        if (!reasons.isEmpty()) {
            return system.applying.refuse(on, plan, spec, reasons);
        }
        ActiveEffect successor = on.oldest(plan.effect.name(), stacking.perSource() ? spec.source : null);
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
        Computed computed = new Computed(plan.shapes.size());
        Frame frame = system.take(spec, target, captures, stacks, age);
        try {
            computed.duration = frame.duration(Objects.requireNonNull(plan.effect.duration));
            if (plan.effect.period != null) {
                computed.period = frame.period(plan.effect.period);
            }
            for (int i = 0; i < computed.magnitudes.length; i++) {
                Modifier modifier = plan.modifiers[i];
                computed.attributes[i] =
                        existing != null ? existing.modifiers[i].attribute() : lastingTarget(target, modifier, spec);
                Set<Read> reads = modifier.magnitude() instanceof Magnitude.Constant ? Set.of() : new LinkedHashSet<>();
                frame.reads = reads;
                computed.magnitudes[i] = frame.compute(modifier);
                computed.reads.add(reads);
            }
        } finally {
            frame.reads = null;
            system.giveBack();
        }
        return computed;
    }

    private static Attribute lastingTarget(Entity target, Modifier modifier, Spec spec) {
        Attribute attribute = Executing.resolve(target, modifier.attribute(), spec);
        if (target.attributes().options(attribute).isMeta()) {
            throw spec.failure(new CantripException(
                    target.attributes().label(attribute) + " is a meta attribute, which takes no lasting modifier."));
        }
        return attribute;
    }

    private Applied add(Effects on, Plan plan, Spec spec, List<Capture> captures) {
        int most = world.game().limits().activeEffects();
        if (on.active.size() >= most) {
            throw spec.failure(new CantripException(on.entity + " is at the limit of " + most + " active effects."));
        }
        ActiveEffect active = new ActiveEffect(on, plan, spec, world.nextAge());
        active.captures = captures;
        active.stacks = Math.min(spec.stacks, plan.effect.stackLimit());
        active.appliedAt = scheduler.now();
        Computed computed = compute(plan, spec, on.entity, captures, active.stacks, active.age, null);
        active.attach(computed.attributes);
        try {
            follow(active, computed.reads);
        } catch (CantripException e) {
            Arrays.stream(active.modifiers).forEach(LastingModifier::detach);
            throw e;
        }
        for (int i = 0; i < active.modifiers.length; i++) {
            active.modifiers[i].update(computed.magnitudes[i], active.stacks, false);
        }
        active.duration = computed.duration;
        active.period = computed.period;
        active.inhibited = plan.effect.activeWhile != null
                && !plan.effect.activeWhile.matches(on.entity.tags().counts());
        active.toldInhibited = active.inhibited;
        active.expireAt(Flicks.after(scheduler.now(), active.duration));
        active.tickAt(Flicks.after(scheduler.now(), active.period));
        on.add(active);
        explain(active);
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
        List<List<Read>> followed =
                Arrays.stream(active.modifiers).map(LastingModifier::reads).toList();
        try {
            follow(active, computed.reads);
        } catch (CantripException e) {
            IntStream.range(0, followed.size()).forEach(i -> active.modifiers[i].follow(followed.get(i)));
            throw e;
        }
        int before = active.stacks;
        boolean otherParams = !active.spec.params.equals(spec.params);
        active.owner.unlinkFromSource(active);
        active.stacks = stacksAfter(active, spec);
        active.spec = spec;
        active.captures = captures;
        active.duration = computed.duration;
        active.owner.linkToSource(active);
        long now = scheduler.now();
        if (stacking.duration() != Stacking.Duration.KEEP) {
            active.expireAt(Flicks.after(
                    stacking.duration() == Stacking.Duration.EXTEND ? active.expiresAt() : now, computed.duration));
        }
        if (stacking.resetsPeriod()) {
            active.period = computed.period;
            active.tickAt(Flicks.after(now, active.period));
        }
        for (int i = 0; i < active.modifiers.length; i++) {
            active.modifiers[i].update(computed.magnitudes[i], active.stacks, active.modifiersGiven);
            if (stale && !computed.reads.get(i).isEmpty()) {
                active.modifiers[i].invalidate();
            }
        }
        if (otherParams) {
            active.owner.entity.attributes().paramsChanged(active.age);
        }
        explain(active);
        boolean restacked = active.stacks != before;
        active.untold++;
        world.settle();
        return finish(active, restacked, stacking.resetsPeriod() && active.plan.effect.executeOnApply);
    }

    private static void follow(ActiveEffect active, List<Set<Read>> reads) {
        for (int i = 0; i < active.modifiers.length; i++) {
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
        if (!trace.isRecording()) {
            return;
        }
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

package dev.cantrip.effect;

import dev.cantrip.attribute.Op;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import dev.cantrip.world.World;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Read;
import dev.cantrip.world.values.Watchers;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies a lasting effect: as a new instance, or onto the one that it stacks with. */
final class Stacks {

    private final EffectSystem system;
    private final World world;

    Stacks(EffectSystem system, World world) {
        this.system = system;
        this.world = world;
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
            system.applying.follow(stacking.overflow(), spec, spec.source, on.entity);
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
            if (match.hasEnded()) {
                return afterOverflowEndedIt(on, plan, spec, captures, stacking);
            }
        }
        return restack(
                match,
                plan,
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
                plan,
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
        active.appliedAt = active.now();
        return active;
    }

    /** Starts a new instance's timers and adds it to its entity's effects. It has given nothing yet. */
    void start(ActiveEffect active, long duration, long period, double strength) {
        TagQuery activeWhile = active.plan.effect.activeWhile;
        active.setSpans(duration, period);
        active.set(Status.SUPPRESSED, activeWhile != null && !activeWhile.matches(active.owner.entity.tagCounts()));
        // One of a group is inhibited until it is found to be the strongest.
        active.set(Status.INHIBITED, active.is(Status.SUPPRESSED) || active.plan.group != null);
        active.set(Status.TOLD_INHIBITED, active.inhibited());
        EffectTimers.prepare(active);
        EffectTimers.expireNewestAt(active, active.stacks, Flicks.after(active.appliedAt, duration));
        EffectTimers.tickAt(active, Flicks.after(active.appliedAt, period));
        active.owner.add(active, strength);
    }

    /** Gives an instance the stacks, the spec and the expiry that another application leaves it with. */
    void stack(ActiveEffect active, Plan plan, Spec spec, Stacking stacking, long duration) {
        int added = Math.min(spec.stacks, stacking.limit());
        int after = stacksAfter(active, spec);
        if (active.stackEnds() != null) {
            active.stackEnds().take(active.stacks - (after - added));
        }
        active.stacks = after;
        active.owner.replaceSpec(active, plan, spec);
        active.setSpans(duration, active.spans.period());
        if (stacking.duration() == Stacking.Duration.EXTEND) {
            EffectTimers.extendBy(active, duration);
        } else if (stacking.duration() == Stacking.Duration.REFRESH) {
            long most = stacking.carry() == 0 ? 0 : Flicks.down((double) duration * stacking.carry());
            long span = most == 0 ? duration : Flicks.after(duration, Math.min(active.left(), most));
            EffectTimers.expireNewestAt(active, added, Flicks.after(active.now(), plan.effect.onClock(span)));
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
        // An instance's own modifiers were checked when it was added.
        int checked = existing == null ? 0 : plan.effect.modifiers.size();
        if (plan.constants != null && spec.keepsTimes()) {
            for (int i = checked; i < plan.constants.magnitudes.length; i++) {
                checkTarget(target, plan.modifiers[i], spec);
            }
            return plan.constants;
        }
        return computeAnew(plan, spec, system.take(spec, spec.source, target, captures, stacks, age), checked);
    }

    /** It gives the frame back. The modifiers before {@code checked} are known to fit the target. */
    private Computed computeAnew(Plan plan, Spec spec, Computation frame, int checked) {
        Entity target = frame.targetEntity();
        Computed computed = new Computed(plan.shapes.length);
        try {
            Effect effect = plan.effect;
            Double given = spec.additions.duration();
            long duration =
                    frame.duration(given == null ? Objects.requireNonNull(effect.duration) : Magnitude.of(given));
            computed.duration = effect.onClock(Flicks.times(duration, spec.factors.duration()));
            if (effect.period != null) {
                computed.period = effect.onClock(frame.period(effect.period));
            }
            if (effect.exclusive != null) {
                computed.strength = frame.strength(effect.exclusive);
            }
            for (int i = 0; i < computed.magnitudes.length; i++) {
                if (i >= checked) {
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
        active.setCaptures(captures);
        Computed computed = compute(plan, spec, on.entity, captures, active.stacks, active.age, null);
        EffectModifiers.attach(active, plan.attributes);
        if (!computed.reads.isEmpty()) {
            followOrDetach(active, computed.reads);
        }
        for (EffectModifier each = active.firstModifier; each != null; each = each.next) {
            each.update(computed.magnitudes[each.position()], active.stacks, false);
        }
        start(active, computed.duration, computed.period, computed.strength);
        List<ActiveEffect> toggled = active.electStrongest();
        active.set(Status.TOLD_INHIBITED, active.inhibited());
        if (world.trace().isRecording()) {
            explain(active);
        }
        active.appliedEventsOwed++;
        if (!toggled.isEmpty()) {
            system.lifecycle.settle(toggled);
        }
        system.lifecycle.giveOrWithdraw(active);
        return finish(active, toggled, false, plan.effect.executeOnApply);
    }

    private Applied restack(
            ActiveEffect active,
            Plan plan,
            Spec spec,
            List<Capture> captures,
            Computed computed,
            Stacking stacking,
            boolean stale) {
        if (!computed.reads.isEmpty()) {
            followInstead(active, computed.reads);
        }
        int before = active.stacks;
        boolean otherParams = !active.details.params.equals(spec.params);
        stack(active, plan, spec, stacking, computed.duration);
        if (active.rank() != null) {
            active.rank().group.setStrength(active, computed.strength);
        }
        active.setCaptures(captures);
        if (stacking.resetsPeriod()) {
            active.setSpans(active.spans.duration(), computed.period);
            EffectTimers.tickAt(active, Flicks.after(active.now(), computed.period));
        }
        for (EffectModifier each = active.firstModifier; each != null; each = each.next) {
            each.update(computed.magnitudes[each.position()], active.stacks, active.is(Status.MODIFIERS_GIVEN));
            if (stale
                    && !computed.reads.isEmpty()
                    && !computed.reads.get(each.position()).isEmpty()) {
                each.invalidate();
            }
        }
        if (otherParams) {
            Watchers.paramsChanged(active.owner.entity, active.age);
        }
        List<ActiveEffect> toggled = active.electStrongest();
        if (world.trace().isRecording()) {
            explain(active);
        }
        boolean restacked = active.stacks != before;
        active.appliedEventsOwed++;
        system.lifecycle.settle(toggled);
        return finish(active, toggled, restacked, stacking.resetsPeriod() && active.plan.effect.executeOnApply);
    }

    private static void followOrDetach(ActiveEffect active, List<Set<Read>> reads) {
        try {
            follow(active, reads);
        } catch (CantripException e) {
            EffectModifiers.of(active).forEach(LastingModifier::detach);
            throw e;
        }
    }

    private static void followInstead(ActiveEffect active, List<Set<Read>> reads) {
        List<List<Read>> followed =
                EffectModifiers.of(active).stream().map(LastingModifier::reads).toList();
        try {
            follow(active, reads);
        } catch (CantripException e) {
            EffectModifiers.of(active).forEach(each -> each.follow(followed.get(each.position())));
            throw e;
        }
    }

    private static void follow(ActiveEffect active, List<Set<Read>> reads) {
        // Modifiers that an application adds are constants, and follow nothing.
        List<EffectModifier> modifiers = EffectModifiers.of(active);
        for (int i = 0; i < Math.min(reads.size(), modifiers.size()); i++) {
            modifiers.get(i).follow(reads.get(i));
        }
        try {
            modifiers.forEach(LastingModifier::checkNoCycle);
        } catch (CantripException e) {
            throw e.at(active.plan.effect.origin());
        }
    }

    private Applied finish(ActiveEffect active, List<ActiveEffect> toggled, boolean restacked, boolean ticks) {
        Lifecycle lifecycle = system.lifecycle;
        lifecycle.tellApplied(active);
        if (restacked && !active.hasEnded()) {
            lifecycle.tell(active, EffectEvent.Change.STACKS);
        }
        lifecycle.tellToggled(toggled);
        if (!active.is(Status.STARTED) && !active.hasEnded()) {
            active.set(Status.STARTED, true);
            if (active.plan.effect.start != null) {
                active.handle("start", active.plan.effect.start, active.source(), null, active.params());
            }
        }
        Applied hit = ticks && active.isLive() ? lifecycle.tick(active, 1, true) : active.plan.done;
        return new Applied(active.plan, active, hit.tags(), hit.measures);
    }

    private void explain(ActiveEffect active) {
        Trace trace = world.trace();
        Effect effect = active.plan.effect;
        long left = active.left();
        long period = active.spans.period();
        String detail = (left == Flicks.NEVER ? "until removed" : effect.describeSpan(left))
                + (period == Flicks.NEVER ? "" : ", ticks every " + effect.describeSpan(period))
                + (active.stacks > 1 ? ", " + active.stacks + " stacks" : "")
                + (active.inhibited() ? ", " + active.whyInhibited() : "");
        trace.add(Step.Kind.OUTCOME, "lasts", "", detail);
        for (EffectModifier each : EffectModifiers.of(active)) {
            Op op = each.definition().op();
            trace.add(
                    Step.Kind.MODIFIER,
                    active.owner.entity.attributes().label(each.attribute()),
                    op.describe(op.scale(each.magnitude(), active.stacks)),
                    "while it lasts");
        }
    }
}

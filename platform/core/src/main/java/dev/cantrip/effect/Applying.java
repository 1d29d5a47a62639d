package dev.cantrip.effect;

import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.Reason;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One application, from its checks to its follow-ups. */
final class Applying {
    private final EffectSystem system;
    private final World world;
    private final CallStack calls;
    private final Trace trace;

    Applying(EffectSystem system, World world) {
        this.system = system;
        this.world = world;
        this.calls = world.callStack();
        this.trace = world.trace();
    }

    Applied apply(Effects on, Plan plan, Spec spec) {
        if (!calls.enterOrRefuse(spec)) {
            return plan.refused(calls.cutOffReasons());
        }
        boolean traced = trace.isOn();
        calls.profiler.enter(plan.effect, "");
        try {
            if (traced) {
                explain(on, plan, spec);
            }
            return attempt(on, plan, spec);
        } catch (CantripException e) {
            return plan.refused(List.of(system.fail(e)));
        } finally {
            if (traced) {
                trace.close();
            }
            calls.profiler.leave();
            calls.leave();
        }
    }

    private void explain(Effects on, Plan plan, Spec spec) {
        String stacks = spec.stacks > 1 && !plan.effect.isInstant() ? ", " + spec.stacks + " stacks" : "";
        trace.open(
                Step.Kind.APPLICATION,
                plan.effect.name(),
                spec.source + " → " + on.entity + ", level " + Numbers.format(spec.level) + stacks,
                spec.source.name(),
                on.entity.name());
    }

    /** Applies a conditional, overflow or follow-up effect: a new spec with the same source, level and params. */
    void follow(String effect, SpecDetails cause, Entity source, Entity target) {
        if (!target.exists()) {
            return;
        }
        Plan plan;
        try {
            plan = system.plan(effect);
        } catch (CantripException e) {
            system.fail(cause.failure(e));
            return;
        }
        apply(system.of(target), plan, plan.spec(source, cause.level, cause.unadjustedParams(), 1));
    }

    void follow(List<String> effects, SpecDetails cause, Entity source, Entity target) {
        for (int i = 0; i < effects.size(); i++) {
            follow(effects.get(i), cause, source, target);
        }
    }

    private Applied attempt(Effects on, Plan plan, Spec spec) {
        List<Capture> captures = plan.captureTarget(on.entity);
        if (plan.conditional || on.hasImmunities()) {
            Applied refusal = check(on, plan, spec);
            if (refusal != null) {
                return refusal;
            }
        }
        return system.adjustingEffects > 0 || plan.effect.chance != null
                ? adjustAndRoll(on, plan, spec, captures)
                : admit(on, plan, spec, captures);
    }

    private Applied adjustAndRoll(Effects on, Plan plan, Spec given, List<Capture> captures) {
        Spec spec = given;
        Double factor = null;
        if (system.adjustingEffects > 0) {
            var adjusting = new Adjusting(on, plan, given);
            if (adjusting.negating != null) {
                return refuse(on, plan, given, List.of(immunity(adjusting.negating.effect(), on, plan)));
            }
            spec = adjusting.adjusted();
            factor = adjusting.chance;
        }
        if (plan.effect.chance != null || factor != null) {
            double probability = chance(plan.effect, spec, on.entity, captures) * (factor == null ? 1 : factor);
            if (!calls.profiler.answered(plan.effect, world.random().chance(probability, spec.effect()))) {
                return refuse(on, plan, spec, plan.missed(probability));
            }
        }
        return admit(on, plan, spec, captures);
    }

    private Applied admit(Effects on, Plan plan, Spec spec, List<Capture> captures) {
        Effect effect = plan.effect;
        calls.profiler.reached(effect);
        Applied applied;
        if (effect.isInstant()) {
            applied = system.executing.run(plan, spec, spec.source, on.entity, captures, null, 1, true);
            if (system.events.isHeard()) {
                system.events.emit(new EffectEvent(
                        on.entity, effect.name(), spec.source, 1, List.of(), EffectEvent.Change.APPLIED, null));
            }
        } else {
            applied = system.stacks.addOrStack(on, plan, spec, captures);
            if (!applied.ok()) {
                return applied;
            }
        }
        if (plan.consequential) {
            followThrough(on, plan, spec, applied);
        }
        return applied;
    }

    private void followThrough(Effects on, Plan plan, Spec spec, Applied applied) {
        Effect effect = plan.effect;
        TagQuery removes = effect.removes;
        if (removes != null) {
            system.lifecycle.removeTogether(on.describedBy(removes, plan));
        }
        follow(effect.whenApplied, spec, spec.source, on.entity);
        if (effect.endsWithSource != null) {
            applied.active().filter(ActiveEffect::hasLostItsSource).ifPresent(system.lifecycle::remove);
        }
    }

    private @Nullable Applied check(Effects on, Plan plan, Spec spec) {
        Effect effect = plan.effect;
        Entity target = on.entity;
        List<Reason> reasons = new ArrayList<>();
        List<ActiveEffect> immune = checkImmunityAndTags(on, plan, reasons);
        for (Condition guard : effect.guards) {
            guard.check(
                    effect,
                    new GuardInputs(
                            target,
                            spec.source,
                            null,
                            spec.params,
                            0,
                            spec.level,
                            effect.isInstant() ? 1 : spec.stacks,
                            null),
                    reasons);
        }
        if (reasons.isEmpty()) {
            return null;
        }
        Applied refusal = refuse(on, plan, spec, reasons);
        if (reasons.get(reasons.size() - 1).kind() == Reason.Kind.IMMUNE) {
            ActiveEffect oldest = immune.get(0);
            if (oldest.plan.effect.negated != null && oldest.isLive()) {
                oldest.handle("negated", oldest.plan.effect.negated, spec.source, null, spec.params);
            }
        }
        return refusal;
    }

    /** The checks that run none of the rules' code, which a client makes too. Returns the effects that give immunity. */
    static List<ActiveEffect> checkImmunityAndTags(Effects on, Plan plan, List<Reason> reasons) {
        List<ActiveEffect> immune = on.hasImmunities() ? immune(on, plan, reasons) : List.of();
        on.entity.tagState().check(plan.effect, plan.effect.requires, plan.effect.removedWhen, "is removed", reasons);
        return immune;
    }

    /** Adds a reason for each effect that makes the target immune. The oldest instance among them is returned first. */
    private static List<ActiveEffect> immune(Effects on, Plan plan, List<Reason> reasons) {
        List<ActiveEffect> immune = on.immuneTo(plan);
        if (immune.isEmpty()) {
            return immune;
        }
        immune.stream().map(ActiveEffect::effect).distinct().forEach(name -> reasons.add(immunity(name, on, plan)));
        return immune;
    }

    private static Reason immunity(String giver, Effects on, Plan plan) {
        return new Reason(Reason.Kind.IMMUNE, giver + " makes " + on.entity + " immune to " + plan.effect.name() + ".");
    }

    private double chance(Effect effect, Spec spec, Entity target, List<Capture> captures) {
        if (effect.chance == null) {
            return 1;
        }
        if (effect.chance instanceof Magnitude.Constant constant) {
            return constant.value;
        }
        Computation frame = system.take(spec, spec.source, target, captures, effect.isInstant() ? 1 : spec.stacks, 0);
        try {
            return frame.compute(effect.chance, "the chance");
        } finally {
            system.giveBack();
        }
    }

    Applied refuse(Effects on, Plan plan, Spec spec, List<Reason> reasons) {
        Applied refusal = plan.refused(reasons);
        if (trace.isRecording()) {
            reasons.forEach(reason -> trace.add(Step.Kind.OUTCOME, "refused", "", reason.message()));
        }
        if (system.events.isHeard()) {
            system.events.emit(new EffectEvent(
                    on.entity,
                    plan.effect.name(),
                    spec.source,
                    0,
                    refusal.reasons(),
                    EffectEvent.Change.REFUSED,
                    null));
        }
        return refusal;
    }
}

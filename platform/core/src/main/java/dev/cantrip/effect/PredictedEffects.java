package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;
import dev.cantrip.feature.net.Prediction;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import java.util.ArrayList;
import java.util.List;

/**
 * Applies effects to the scratch copy of a client's entity. {@link Applying} admits them and {@link Stacks} adds or
 * stacks them, as on the server. Of the rules' code only calculations run, and they read the real entity.
 */
final class PredictedEffects {
    private PredictedEffects() {}

    /**
     * Predicts that an entity applies an effect to itself, unless that would be refused or only the server can tell.
     *
     * @param stays whether a lasting effect outlives the attempt
     * @return the cues that it leaves showing
     */
    static List<Tag> apply(Prediction prediction, Entity entity, String name, SpecOptions options, boolean stays) {
        Effects copy = Effects.of(prediction.copy());
        Plan plan = copy.system.plan(name);
        Effect effect = plan.effect;
        List<Reason> reasons = new ArrayList<>();
        Applying.checkImmunityAndTags(copy, plan, reasons);
        if (!reasons.isEmpty()
                || !effect.guards.isEmpty()
                || effect.chance != null
                || plan.group != null
                || isAdjusted(copy, plan)) {
            return List.of();
        }
        Spec spec = new Spec(
                effect, plan.tags, entity, options.level(), options.params(), 1, copy.entity.tagCounts(), List.of());
        if (effect.duration == null) {
            execute(prediction, plan, spec);
            return List.of();
        }
        double seconds = Magnitudes.estimate(spec, spec.source, entity, 1, effect.duration);
        if (!(seconds > 0)) {
            return List.of();
        }
        long duration = effect.onClock(Flicks.down(seconds * Flicks.PER_SECOND));
        long age = ClientEffects.PREDICTED + entity.world().nextAge();
        Runnable change = () -> prediction.change(each -> addOrStack(Effects.of(each), plan, spec, age, duration));
        if (stays) {
            change.run();
        } else {
            prediction.briefly(change);
        }
        boolean isNew =
                !copy.matching(active -> active.age == age && active.isLive()).isEmpty();
        List<Tag> cues = isNew ? plan.cues : List.of();
        prediction.cue(cues, CueEvent.Change.ADDED);
        return cues;
    }

    private static boolean isAdjusted(Effects on, Plan plan) {
        return on.influences() != null
                && on.influences().adjusting().stream()
                        .flatMap(active -> active.plan.effect.adjusts.stream())
                        .anyMatch(each -> each.tags() == null || each.tags().matches(plan.tagsAndGrants));
    }

    private static void execute(Prediction prediction, Plan plan, Spec spec) {
        for (Modifier modifier : plan.modifiers) {
            TagQuery when = modifier.when();
            if (modifier.against() == null && (when == null || when.matches(spec.sourceTags))) {
                double magnitude = Magnitudes.estimate(spec, spec.source, spec.source, 1, modifier.magnitude());
                prediction.execute(modifier.attribute(), modifier.op(), magnitude);
            }
        }
        prediction.cue(plan.cues, CueEvent.Change.EXECUTED);
    }

    private static void addOrStack(Effects on, Plan plan, Spec spec, long age, long duration) {
        Stacks stacks = on.system.stacks;
        Stacking stacking = plan.effect.stacking;
        ActiveEffect match = stacking == null ? null : on.stackFor(plan, stacking, spec.source);
        if (stacking == null || match == null) {
            ActiveEffect active = stacks.create(on, plan, spec, age);
            EffectModifiers.attach(active, plan.attributes);
            stacks.start(active, duration, Flicks.NEVER, 0);
            on.entity.tagState().restore(active.isLive() ? plan.grants : List.of());
            estimateModifiers(active, spec.source);
        } else if (!Stacks.isDenied(match, stacking)) {
            stacks.stack(match, plan, spec, stacking, duration);
            estimateModifiers(match, spec.source);
        }
    }

    /** Gives a copy's effects the modifiers that the server does not send, as far as the client can compute them. */
    static void attachModifiers(Effects copy, Entity real) {
        for (ActiveEffect active : copy.active()) {
            EffectModifiers.attach(active, active.plan.attributes);
            estimateModifiers(active, real);
        }
    }

    private static void estimateModifiers(ActiveEffect active, Entity real) {
        for (EffectModifier each : EffectModifiers.of(active)) {
            double magnitude = Magnitudes.estimate(
                    active.details,
                    active.source(),
                    real,
                    active.stacks,
                    each.definition().magnitude());
            each.restore(Double.isFinite(magnitude) ? magnitude : Double.NaN, active.stacks, active.isLive(), false);
        }
    }
}

package dev.cantrip.effect;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import dev.cantrip.world.Entity;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Works out what the adjustments of its two parties' effects make of one application. */
final class Adjusting {
    /** Null unless some adjustment has a factor for the chance. */
    @Nullable
    Double chance;

    /** The effect that brought the duration to 0. */
    @Nullable
    ActiveEffect negating;

    private final Plan plan;
    private final Spec spec;
    private final Map<String, Double> params = new TreeMap<>();
    private double duration = 1;
    private double period = 1;

    /** A factor that fails is thrown. */
    Adjusting(Effects on, Plan plan, Spec spec) {
        this.plan = plan;
        this.spec = spec;
        gather(on.system.influencesOf(spec.source), Side.DEALT, on.entity);
        gather(on.influences(), Side.TAKEN, spec.source);
    }

    Spec adjusted() {
        boolean same = duration == 1 && period == 1 && params.isEmpty();
        try {
            return same ? spec : spec.under(plan, spec.source, spec.given, new Factors(duration, period, params));
        } catch (CantripException e) {
            throw spec.failure(e);
        }
    }

    private void gather(@Nullable Influences influences, Side side, Entity other) {
        for (ActiveEffect active : influences == null ? List.<ActiveEffect>of() : influences.adjusting()) {
            for (Adjustment adjustment : active.plan.effect.adjusts) {
                TagQuery tags = adjustment.tags();
                if (adjustment.when() == side && (tags == null || tags.matches(plan.tagsAndGrants))) {
                    multiply(adjustment, active, other);
                }
            }
        }
    }

    private void multiply(Adjustment adjustment, ActiveEffect by, Entity other) {
        if (adjustment.duration() != null && !plan.effect.isInstant()) {
            duration *= factor(adjustment.duration(), "duration", by, other);
            negating = negating == null && duration == 0 ? by : negating;
        }
        if (adjustment.period() != null && plan.effect.period != null) {
            period *= factor(adjustment.period(), "period", by, other);
        }
        if (adjustment.chance() != null) {
            chance = Objects.requireNonNullElse(chance, 1.0) * factor(adjustment.chance(), "chance", by, other);
        }
        adjustment.params().forEach((name, magnitude) -> {
            if (spec.params.isNumber(name)) {
                params.merge(name, factor(magnitude, "params." + name, by, other), (one, two) -> one * two);
            }
        });
    }

    private static double factor(Magnitude magnitude, String of, ActiveEffect by, Entity other) {
        double factor = Math.max(0, by.magnitudes(other).value(magnitude, "the factor for " + of));
        Trace trace = other.world().trace();
        if (trace.isRecording()) {
            trace.add(Step.Kind.MODIFIER, of, "×" + Numbers.format(factor), "adjusted by " + by);
        }
        return factor;
    }
}

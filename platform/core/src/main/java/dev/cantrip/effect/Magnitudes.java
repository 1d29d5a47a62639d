package dev.cantrip.effect;

import dev.cantrip.clock.Flicks;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.List;
import java.util.function.Function;

/** Computes magnitudes for a rule that is not an effect, such as an ability. Failures are thrown, worded for that rule. */
public final class Magnitudes {
    static final String DURATION = "the duration";

    private final EffectSystem system;
    private final Spec spec;
    private final Entity target;

    public Magnitudes(Definition rule, TagSet tags, Entity source, Entity target, double level, Params params) {
        this.system = EffectSystem.of(source.world());
        this.spec = new Spec(rule, tags, source, level, params, 1, source.tagCounts(), List.of());
        this.target = target;
    }

    /** The role, such as {@code the cooldown}, is for a failure to name. */
    public double value(Magnitude magnitude, String role) {
        return with(frame -> frame.compute(magnitude, role));
    }

    /** In flicks, or {@link Flicks#NEVER}. */
    public long duration(Magnitude magnitude) {
        return with(frame -> frame.duration(magnitude));
    }

    /** In flicks. */
    public long period(Magnitude magnitude) {
        return with(frame -> frame.period(magnitude));
    }

    private <T> T with(Function<Computation, T> computation) {
        Computation frame = system.take(spec, target, List.of(), 1, 0);
        try {
            return computation.apply(frame);
        } finally {
            system.giveBack();
        }
    }
}

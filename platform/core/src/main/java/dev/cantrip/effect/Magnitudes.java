package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.values.Read;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Computes magnitudes for a rule that is not an effect, such as an ability. Failures are thrown, worded for that rule. */
public final class Magnitudes {
    static final String DURATION = "the duration";

    private final EffectSystem system;
    private final Spec spec;
    private final Entity target;

    public Magnitudes(Definition rule, TagSet tags, Entity source, Entity target, double level, Params params) {
        this(rule, tags, source, target, level, params, 1);
    }

    Magnitudes(Definition rule, TagSet tags, Entity source, Entity target, double level, Params params, int stacks) {
        this.system = EffectSystem.of(source.world());
        this.spec = new Spec(rule, tags, source, level, params, stacks, source.tagCounts(), List.of());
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

    /** On a client: the value, or NaN if it fails, draws a random number or reads what the client is not sent. */
    public double estimate(Magnitude magnitude) {
        return estimate(spec, spec.source, target, 1, magnitude);
    }

    static double estimate(SpecDetails spec, Entity source, Entity target, int stacks, Magnitude magnitude) {
        EffectSystem system = EffectSystem.of(target.world());
        CallStack calls = target.world().callStack();
        Computation frame = system.take(spec, source, target, List.of(), stacks, 0);
        Set<Read> reads = new HashSet<>();
        frame.reads = reads;
        // As in a guard, a draw then fails. The server's would differ.
        calls.guarding(1);
        try {
            double value = frame.compute(magnitude, DURATION);
            boolean known = reads.stream()
                    .allMatch(read -> !(read.key() instanceof Attribute attribute)
                            || read.entity().hasAttribute(attribute));
            return known ? value : Double.NaN;
        } catch (CantripException e) {
            // If it fails on the server too, it is reported there.
            return Double.NaN;
        } finally {
            calls.guarding(-1);
            frame.reads = null;
            system.giveBack();
        }
    }

    private <T> T with(Function<Computation, T> computation) {
        Computation frame = system.take(spec, spec.source, target, List.of(), spec.stacks, 0);
        try {
            return computation.apply(frame);
        } finally {
            system.giveBack();
        }
    }
}

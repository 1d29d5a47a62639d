package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Definition;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Where a number comes from. Its {@code toString} says so in a few words. */
public abstract class Magnitude {
    Magnitude() {}

    /** Infinity is for durations alone. */
    public static Magnitude of(double constant) {
        return new Constant(constant == Double.POSITIVE_INFINITY ? constant : Numbers.finite("A magnitude", constant));
    }

    /** Read at the effect's level. */
    public static Magnitude of(Curve curve) {
        return new ByLevel(curve);
    }

    /** A calculation written in place. */
    public static Magnitude of(ToDoubleFunction<Inputs> code) {
        return of(Origin.caller(), code);
    }

    public static Magnitude of(Origin origin, ToDoubleFunction<Inputs> code) {
        return new Calculated("", Calculation.named("calculation").at(origin).computes(code));
    }

    public static Magnitude calculation(String name) {
        return new Calculated(name, null);
    }

    /** A missing param is a failure. */
    public static Magnitude param(String name) {
        return new Param(name);
    }

    public static AttributeMagnitude source(Attribute attribute) {
        return new AttributeMagnitude(true, attribute);
    }

    public static AttributeMagnitude target(Attribute attribute) {
        return new AttributeMagnitude(false, attribute);
    }

    public OptionalDouble constant() {
        return OptionalDouble.empty();
    }

    /** Names the attributes, calculations and params that it reads, as far as is known without running it. */
    public void references(References references) {}

    abstract double compute(Computation frame);

    /** The curves that it reads, as far as is known without running it. */
    List<Curve> curves() {
        return List.of();
    }

    Snapshots snapshots(Registry registry) {
        return Snapshots.NONE;
    }

    /** How a failure names what failed, and where that is. */
    CantripException failure(Definition owner, String role, Registry registry, Throwable thrown) {
        return CantripException.failure(owner + ": " + role, owner.origin(), thrown);
    }

    static final class Constant extends Magnitude {
        final double value;

        private Constant(double value) {
            this.value = value;
        }

        @Override
        public OptionalDouble constant() {
            return OptionalDouble.of(value);
        }

        @Override
        double compute(Computation frame) {
            return value;
        }

        @Override
        public String toString() {
            return Numbers.format(value);
        }
    }

    private static final class ByLevel extends Magnitude {
        private final Curve curve;

        ByLevel(Curve curve) {
            this.curve = curve;
        }

        @Override
        double compute(Computation frame) {
            double value = curve.at(frame.level());
            if (frame.trace.isRecording()) {
                String source = curve.source().isEmpty() ? "" : ", " + curve.source();
                frame.trace.add(
                        Step.Kind.READ,
                        "curve",
                        Numbers.format(value),
                        "at level " + Numbers.format(frame.level()) + source);
            }
            return value;
        }

        @Override
        List<Curve> curves() {
            return List.of(curve);
        }

        @Override
        public String toString() {
            return curve.toString();
        }
    }

    private static final class Param extends Magnitude {
        private final String name;

        Param(String name) {
            this.name = name;
        }

        @Override
        public void references(References references) {
            references.param(name);
        }

        @Override
        double compute(Computation frame) {
            return frame.params().get(name);
        }

        @Override
        public String toString() {
            return "param " + name;
        }
    }

    private static final class Calculated extends Magnitude {
        private final String name;
        private final @Nullable Calculation inPlace;

        Calculated(String name, @Nullable Calculation inPlace) {
            this.name = name;
            this.inPlace = inPlace;
        }

        private Calculation in(Registry registry) {
            return inPlace != null ? inPlace : registry.get(Calculation.KIND, name);
        }

        @Override
        public void references(References references) {
            if (inPlace == null) {
                references.rule(Calculation.KIND, name);
            } else {
                references.inPlace(inPlace);
            }
        }

        @Override
        double compute(Computation frame) {
            Calculation calculation = in(frame.world.registry());
            return frame.reads == null
                    ? frame.calculate(calculation)
                    : frame.world
                            .parts()
                            .followers
                            .note(frame.reads, frame.targetEntity(), () -> frame.calculate(calculation));
        }

        @Override
        Snapshots snapshots(Registry registry) {
            return in(registry).snapshots;
        }

        @Override
        CantripException failure(Definition owner, String role, Registry registry, Throwable thrown) {
            return CantripException.failure(
                    owner + ": " + (inPlace == null ? in(registry) + ", as " + role + "," : role),
                    in(registry).origin(),
                    thrown);
        }

        @Override
        public String toString() {
            return inPlace == null
                    ? "calculation " + name
                    : ("calculation " + inPlace.origin().brief()).strip();
        }
    }
}

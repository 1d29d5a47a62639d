package dev.cantrip.input;

import dev.cantrip.attribute.Curve;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import dev.cantrip.input.pipeline.BuiltInModifier;
import dev.cantrip.input.pipeline.Pipeline;
import dev.cantrip.world.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;

/**
 * Changes a value on its way from a key to an action. Your own may only read the world, and keep any state in the memory
 * that they are handed, which is saved with the world.
 */
@FunctionalInterface
public interface InputModifier {
    /**
     * The value to pass on.
     *
     * @param delta the frame's length in seconds
     * @param memory {@link #memory} numbers, zero at first, of this use of the modifier for this player
     */
    Vec3 apply(Vec3 value, double delta, double[] memory);

    /** How many numbers it remembers between frames. */
    default int memory() {
        return 0;
    }

    static InputModifier negate() {
        return negate("xyz");
    }

    /** Only the components named, such as {@code "y"} or {@code "xz"}. */
    static InputModifier negate(String components) {
        String lower = components.toLowerCase(Locale.ROOT);
        if (!lower.matches("[xyz]{1,3}")) {
            throw new CantripException("'negate' takes the letters x, y and z, not " + Names.quote(components) + ".")
                    .about(components, "negate");
        }
        return BuiltInModifier.scaling(
                lower.length() == 3 ? "negate" : "negate " + lower,
                new Vec3(lower.contains("x") ? -1 : 1, lower.contains("y") ? -1 : 1, lower.contains("z") ? -1 : 1));
    }

    /** Every component alike. */
    static InputModifier scale(double factor) {
        return scale(new Vec3(factor, factor, factor));
    }

    static InputModifier scale(Vec3 factors) {
        factors.toList().forEach(factor -> Numbers.finite("'scale'", factor));
        return BuiltInModifier.scaling("scale " + factors, factors);
    }

    static InputModifier scaleByDeltaTime() {
        return new BuiltInModifier("scaleByDeltaTime", 0, (value, delta, memory) -> value.times(delta));
    }

    /** Radial, up to 1. */
    static InputModifier deadZone(double lower) {
        return deadZone(lower, 1, true);
    }

    /** Maps sizes from {@code lower} to {@code upper} onto 0 to 1: of the whole value if radial, else of each component. */
    static InputModifier deadZone(double lower, double upper, boolean radial) {
        if (Numbers.finite("'deadZone'", lower) < 0 || Numbers.finite("'upper'", upper) <= lower) {
            throw new CantripException("A dead zone must start at 0 or more and end above that, not go from "
                            + Numbers.format(lower) + " to " + Numbers.format(upper) + ".")
                    .about("deadZone");
        }
        DoubleUnaryOperator remap = size -> Math.min(1, Math.max(0, size - lower) / (upper - lower));
        return new BuiltInModifier("deadZone " + Numbers.format(lower), 0, (value, delta, memory) -> {
            double length = value.length();
            return radial
                    ? value.map(each -> length == 0 ? 0 : each / length * remap.applyAsDouble(length))
                    : value.map(each -> Math.signum(each) * remap.applyAsDouble(Math.abs(each)));
        });
    }

    /** The letters name the source of x, y and z: {@code YZX} turns (1, 2, 3) into (2, 3, 1). */
    static InputModifier swizzle(String order) {
        List<String> orders = List.of("YXZ", "ZYX", "XZY", "YZX", "ZXY");
        String upper = order.toUpperCase(Locale.ROOT);
        if (!orders.contains(upper)) {
            throw new CantripException("'swizzle' must be one of " + String.join(", ", orders) + ", not "
                            + Names.quote(order) + ".")
                    .about(order, "swizzle");
        }
        return new BuiltInModifier("swizzle " + upper, 0, (value, delta, memory) -> {
            List<Double> from = value.toList();
            return new Vec3(
                    from.get(upper.charAt(0) - 'X'), from.get(upper.charAt(1) - 'X'), from.get(upper.charAt(2) - 'X'));
        });
    }

    /** Each component's size to that power, with its sign. */
    static InputModifier exponent(double power) {
        Numbers.finite("'exponent'", power);
        return new BuiltInModifier(
                "exponent " + Numbers.format(power),
                0,
                (value, delta, memory) ->
                        value.map(each -> each == 0 ? 0 : Math.signum(each) * StrictMath.pow(Math.abs(each), power)));
    }

    static InputModifier curve(Curve curve) {
        return new BuiltInModifier(curve.toString(), 0, (value, delta, memory) -> value.map(curve::at));
    }

    /** Closes the gap to the value exponentially, at that rate a second, and snaps to it once within 0.01. */
    static InputModifier smooth(double rate) {
        if (Numbers.finite("'smooth'", rate) <= 0) {
            throw Numbers.mistake("'smooth'", "must be above 0, not " + Numbers.format(rate) + ".");
        }
        return new BuiltInModifier("smooth " + Numbers.format(rate), 3, (value, delta, memory) -> {
            Vec3 last = new Vec3(memory[0], memory[1], memory[2]);
            Vec3 next = last.plus(value.plus(last.times(-1)).times(1 - StrictMath.exp(-rate * delta)));
            Vec3 result = value.plus(next.times(-1)).length() <= 0.01 ? value : next;
            Arrays.setAll(memory, result.toList()::get);
            return result;
        });
    }

    /** Code of your own that remembers nothing, with the place that a failure points to. */
    static InputModifier of(Origin origin, BiFunction<Vec3, Double, Vec3> code) {
        Callbacks.given("A modifier's code", code);
        return new InputModifier() {
            @Override
            public Vec3 apply(Vec3 value, double delta, double[] memory) {
                try {
                    return Pipeline.finite(code.apply(value, delta));
                } catch (CantripException e) {
                    throw e.at(origin);
                }
            }

            @Override
            public String toString() {
                return "code at " + origin.brief();
            }
        };
    }
}

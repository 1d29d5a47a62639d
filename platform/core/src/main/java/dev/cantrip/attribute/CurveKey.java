package dev.cantrip.attribute;

import dev.cantrip.attribute.Curve.Interpolation;
import dev.cantrip.error.Numbers;
import java.util.OptionalDouble;

/**
 * A point of a rich curve. A tangent is a slope, in value for each unit of x, and an empty one is automatic.
 *
 * @param interpolation how the curve runs from this key to the next
 */
public record CurveKey(
        double x, double value, Interpolation interpolation, OptionalDouble arrive, OptionalDouble leave) {
    public CurveKey {
        x = Numbers.finite("A curve's key", x) + 0.0;
        Numbers.finite("A curve's value", value);
        Numbers.finite("A curve's tangent", arrive.orElse(0));
        Numbers.finite("A curve's tangent", leave.orElse(0));
    }

    /** With automatic tangents. */
    public static CurveKey of(double x, double value, Interpolation interpolation) {
        return new CurveKey(x, value, interpolation, OptionalDouble.empty(), OptionalDouble.empty());
    }

    public CurveKey withTangents(double arrive, double leave) {
        return new CurveKey(x, value, interpolation, OptionalDouble.of(arrive), OptionalDouble.of(leave));
    }
}

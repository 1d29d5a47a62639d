package dev.cantrip.input.feature;

import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.input.InputAction;
import dev.cantrip.world.Vec3;
import java.util.Arrays;
import java.util.List;

/** An action's value in the form that its type gives it: true or false, a number, or an array of numbers. */
record ActionValue(boolean isBoolean, List<Double> parts) {
    /** One number, or an array of them. */
    static final ValueType<double[]> AXES = ValueType.<double[]>of("number | number[]")
            .reads(given -> {
                given.require(given.isNumber() || given.isArray(), "a number or an array of numbers");
                return given.oneOrMany().stream().mapToDouble(Argument::number).toArray();
            });

    /** A script gives one only to filter events. */
    static final ValueType<ActionValue> TYPE =
            ValueType.<ActionValue>of("any").reads(ActionValue::read).writes(ActionValue::write);

    static ActionValue of(InputAction.Type type, Vec3 value) {
        return switch (type) {
            case BOOLEAN -> of(!value.isZero());
            case AXIS1D -> of(value.x());
            case AXIS2D -> of(value.x(), value.y());
            case AXIS3D -> of(value.x(), value.y(), value.z());
        };
    }

    private static ActionValue of(boolean down) {
        return new ActionValue(true, List.of(down ? 1.0 : 0.0));
    }

    /** Adding 0 turns -0 into 0, so that the two are equal. */
    private static ActionValue of(double... axes) {
        return new ActionValue(
                false, Arrays.stream(axes).map(axis -> axis + 0.0).boxed().toList());
    }

    private static ActionValue read(Argument given) {
        if (given.isBoolean()) {
            return of(given.bool());
        }
        given.require(given.isNumber() || given.isArray(), "true, false, a number or an array of numbers");
        return of(AXES.read(given));
    }

    private void write(ValueWriter out) {
        if (isBoolean) {
            out.bool(parts.get(0) != 0);
            return;
        }
        if (parts.size() > 1) {
            out.list(parts.size());
        }
        parts.forEach(out::number);
    }
}

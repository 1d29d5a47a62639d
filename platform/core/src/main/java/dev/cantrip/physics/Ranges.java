package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Vec3;

/** The numbers that an engine can be trusted with. Native code takes any, and turns the large ones into NaN. */
final class Ranges {
    static final double FARTHEST = 100_000;
    static final double SMALLEST = 0.001;
    static final double LARGEST = 10_000;
    static final double FASTEST = 1_000;
    /** In radians a second. */
    static final double FASTEST_SPIN = 1_000;

    private static final int MOST_SHAPES = 1_000;

    private Ranges() {}

    static double between(String what, double value, double min, double max, String unit) {
        if (!(value >= min && value <= max)) {
            throw new CantripException(what + " must be from " + Numbers.format(min) + " to " + Numbers.format(max)
                    + unit + ", not " + Numbers.format(value) + ".");
        }
        return value;
    }

    static void shapeCount(int shapes) {
        between("The number of shapes in a body", shapes, 1, MOST_SHAPES, "");
    }

    static double mass(double kilograms) {
        return between("A body's mass", kilograms, 0.001, 1e6, " kg");
    }

    static double friction(double coefficient) {
        return between("A body's friction", coefficient, 0, 10, "");
    }

    static double bounce(double restitution) {
        return between("A body's bounce", restitution, 0, 1, "");
    }

    static double width(String what, double width) {
        return between(what, width, SMALLEST, LARGEST, " m");
    }

    static Vec3 size(String what, Vec3 size) {
        return each("Each side of " + what, size, SMALLEST, LARGEST);
    }

    static Vec3 position(String what, Vec3 position) {
        return each("Each coordinate of " + what, position, -FARTHEST, FARTHEST);
    }

    /** A point in a body's own space. */
    static Vec3 offset(String what, Vec3 offset) {
        return each("Each coordinate of " + what, offset, -LARGEST, LARGEST);
    }

    private static Vec3 each(String what, Vec3 v, double min, double max) {
        return v.map(each -> between(what, each, min, max, " m"));
    }

    static Vec3 finite(String what, Vec3 v) {
        if (!v.isFinite()) {
            throw new CantripException(what + " must be three finite numbers, not " + v + ".");
        }
        return v;
    }

    static Vec3 velocity(Motion motion, Vec3 velocity) {
        between("A body's speed", finite("A velocity", velocity).length(), 0, FASTEST, " m/s");
        if (motion == Motion.STATIC && velocity.length() > 0) {
            throw new CantripException("A static body cannot have a velocity: make it kinematic or dynamic.");
        }
        return velocity;
    }

    /** The same direction, and no longer than that. */
    static Vec3 capped(Vec3 v, double most) {
        double length = v.length();
        return length > most ? v.times(most / length) : v;
    }

    /** The nearest point that is in the world. */
    static Vec3 clamped(Vec3 position) {
        return position.map(coordinate -> Math.max(-FARTHEST, Math.min(FARTHEST, coordinate)));
    }
}

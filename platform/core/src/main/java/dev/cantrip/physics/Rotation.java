package dev.cantrip.physics;

import dev.cantrip.world.Vec3;
import java.util.Comparator;
import java.util.stream.Stream;

/** An orientation, as the directions in which a body's own three axes point. Unlike angles, it is saved exactly. */
public record Rotation(Vec3 x, Vec3 y, Vec3 z) {
    public static final Rotation NONE = new Rotation(new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    /** Turns about the world's X, then Y, then Z. */
    public static Rotation degrees(Vec3 angles) {
        Ranges.finite("A rotation", angles);
        double sx = sin(angles.x());
        double cx = sin(angles.x() % 360 + 90);
        double sy = sin(angles.y());
        double cy = sin(angles.y() % 360 + 90);
        double sz = sin(angles.z());
        double cz = sin(angles.z() % 360 + 90);
        return new Rotation(
                new Vec3(cz * cy, sz * cy, -sy),
                new Vec3(cz * sy * sx - sz * cx, sz * sy * sx + cz * cx, cy * sx),
                new Vec3(cz * sy * cx + sz * sx, sz * sy * cx - cz * sx, cy * cx));
    }

    /** Exact at right angles. */
    private static double sin(double degrees) {
        return degrees % 180 == 0 ? 0 : StrictMath.sin(StrictMath.toRadians(degrees % 360));
    }

    /** Angles that {@link #degrees} turns back into this, with Y from −90 to 90. */
    public Vec3 toDegrees() {
        double level = StrictMath.hypot(x.x(), x.y());
        // With Y at a right angle, X and Z turn about one line, and X takes the whole turn.
        boolean locked = level < 1e-6;
        return new Vec3(
                angle(locked ? -z.y() : y.z(), locked ? y.y() : z.z()),
                angle(-x.z(), level),
                locked ? 0 : angle(x.y(), x.x()));
    }

    private static double angle(double sine, double cosine) {
        return StrictMath.toDegrees(StrictMath.atan2(sine + 0.0, cosine));
    }

    /** From the body's axes to the world's. */
    public Vec3 apply(Vec3 v) {
        return new Vec3(
                x.x() * v.x() + y.x() * v.y() + z.x() * v.z(),
                x.y() * v.x() + y.y() * v.y() + z.y() * v.z(),
                x.z() * v.x() + y.z() * v.y() + z.z() * v.z());
    }

    /** From the world's axes to the body's. */
    public Vec3 unapply(Vec3 v) {
        return new Vec3(x.dot(v), y.dot(v), z.dot(v));
    }

    /** This orientation as a body with the other one sees it. */
    Rotation relativeTo(Rotation other) {
        return new Rotation(other.unapply(x), other.unapply(y), other.unapply(z));
    }

    /** The shortest turn to the goal: a world axis, as long as the angle in radians. */
    public Vec3 turnTo(Rotation goal) {
        Rotation turn = goal.relativeTo(this);
        double cosine = (turn.x.x() + turn.y.y() + turn.z.z() - 1) / 2;
        Vec3 axis = new Vec3(turn.y.z() - turn.z.y(), turn.z.x() - turn.x.z(), turn.x.y() - turn.y.x());
        double angle = StrictMath.atan2(axis.length() / 2, cosine);
        if (cosine < 0 && axis.length() < 1e-4) {
            // Half a turn: each axis plus its image lies along the line that is turned about.
            axis = Stream.of(turn.x.plus(NONE.x), turn.y.plus(NONE.y), turn.z.plus(NONE.z))
                    .max(Comparator.comparingDouble(Vec3::length))
                    .orElseThrow();
        }
        return axis.length() == 0 ? Vec3.ZERO : apply(axis.times(angle / axis.length()));
    }

    /** Are the axes of length 1, at right angles and right-handed, to within a float's rounding? */
    boolean isProper() {
        return Math.abs(x.length() - 1) < 1e-3
                && Math.abs(y.length() - 1) < 1e-3
                && Math.abs(x.dot(y)) < 1e-3
                && x.cross(y).minus(z).length() < 1e-3;
    }
}

package dev.cantrip.physics;

import dev.cantrip.world.Vec3;
import java.util.List;

/** A box along the world's axes, or along a body's own. */
public record Bounds(Vec3 min, Vec3 max) {
    /** Around shapes, in their body's own space. */
    public static Bounds around(List<? extends Shape> shapes) {
        return shapes.stream()
                .map(shape -> centred(shape.at(), shape.size().times(0.5)))
                .reduce(Bounds::union)
                .orElseThrow();
    }

    private static Bounds centred(Vec3 centre, Vec3 reach) {
        return new Bounds(centre.minus(reach), centre.plus(reach));
    }

    public Vec3 centre() {
        return min.plus(max).times(0.5);
    }

    public Vec3 size() {
        return max.minus(min);
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                new Vec3(
                        Math.min(min.x(), other.min.x()),
                        Math.min(min.y(), other.min.y()),
                        Math.min(min.z(), other.min.z())),
                new Vec3(
                        Math.max(max.x(), other.max.x()),
                        Math.max(max.y(), other.max.y()),
                        Math.max(max.z(), other.max.z())));
    }

    /** Around this box of a body's own space, when the body has that pose. */
    public Bounds placed(Pose pose) {
        Vec3 half = size().times(0.5);
        Rotation turn = pose.rotation();
        Vec3 reach = new Vec3(
                reach(half, turn.x().x(), turn.y().x(), turn.z().x()),
                reach(half, turn.x().y(), turn.y().y(), turn.z().y()),
                reach(half, turn.x().z(), turn.y().z(), turn.z().z()));
        return centred(pose.toWorld(centre()), reach);
    }

    private static double reach(Vec3 half, double x, double y, double z) {
        return half.x() * Math.abs(x) + half.y() * Math.abs(y) + half.z() * Math.abs(z);
    }

    /** Larger by that much on every side. */
    public Bounds grown(double margin) {
        Vec3 step = new Vec3(margin, margin, margin);
        return new Bounds(min.minus(step), max.plus(step));
    }

    /** Do the two overlap or touch? */
    public boolean meets(Bounds other) {
        return min.x() <= other.max.x()
                && max.x() >= other.min.x()
                && min.y() <= other.max.y()
                && max.y() >= other.min.y()
                && min.z() <= other.max.z()
                && max.z() >= other.min.z();
    }

    /** Zero for a point inside. */
    double distanceTo(Vec3 point) {
        double x = Math.max(0, Math.max(min.x() - point.x(), point.x() - max.x()));
        double y = Math.max(0, Math.max(min.y() - point.y(), point.y() - max.y()));
        double z = Math.max(0, Math.max(min.z() - point.z(), point.z() - max.z()));
        return Math.sqrt(x * x + y * y + z * z);
    }
}

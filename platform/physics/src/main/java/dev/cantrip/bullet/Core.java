package dev.cantrip.bullet;

import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;

/**
 * One part of a body with its skin taken off. Bullet lets skins overlap and pushes them apart, but bodies whose cores meet
 * might come out on the wrong side.
 *
 * <p>It is every point within {@code radius} of a box, which for a sphere is a point and for a capsule a line.
 *
 * @param at its centre in the body's own space
 * @param half half of each width of that box
 */
record Core(Vec3 at, Vec3 half, double radius, double skin) {
    private static final double THICKEST_SKIN = 0.025;

    /** Each halves the stretch of a capsule in which its nearest point lies. */
    private static final int BISECTIONS = 24;

    /**
     * How far apart two cores are at least, which is 0 or less only if they meet.
     *
     * @param direction of length 1, from the first to the second: all of one is that far from all of the other along it
     */
    record Gap(double distance, Vec3 direction) {
        private static Gap across(Vec3 line) {
            double length = line.length();
            return new Gap(length, length == 0 ? Vec3.ZERO : line.times(1 / length));
        }
    }

    /** Its skin is no thinner than the rounding of a box's edges, so that Bullet sees a contact wherever skins overlap. */
    static Core of(Shape part) {
        return of(part, Math.min(THICKEST_SKIN, ShapeCache.thinnest(part.size()) / 4));
    }

    /** Little more than the middle of the part, for bodies that overlap already. */
    static Core innermost(Shape part) {
        return of(part, 0.45 * ShapeCache.thinnest(part.size()));
    }

    private static Core of(Shape part, double skin) {
        Vec3 half = part.size().times(0.5);
        return part instanceof Shape.Box
                ? new Core(part.at(), half.map(width -> width - skin), 0, skin)
                : new Core(part.at(), new Vec3(0, half.y() - half.x(), 0), half.x() - skin, skin);
    }

    /** The farthest that a turn of its body by one radian moves it. */
    double lever() {
        return at.length() + half.length();
    }

    /** From a point of its body's own space. */
    double distanceTo(Vec3 point) {
        return beyond(point.minus(at)).length() - radius;
    }

    Gap gapTo(Pose pose, Core other, Pose otherPose) {
        Pose here = new Pose(pose.toWorld(at), pose.rotation());
        Pose there = new Pose(otherPose.toWorld(other.at), otherPose.rotation());
        Gap gap;
        if (other.radius > 0) {
            gap = toLine(here, there, other.half.y());
        } else if (radius > 0) {
            Gap back = other.toLine(there, here, half.y());
            gap = new Gap(back.distance, back.direction.times(-1));
        } else {
            gap = toBox(here, there, other.half);
        }
        return new Gap(gap.distance - radius - other.radius, gap.direction);
    }

    /** The distance from a box is convex along a line, so its slope tells on which side the nearest point lies. */
    private Gap toLine(Pose here, Pose line, double reach) {
        Vec3 middle = here.toLocal(line.position());
        Vec3 along = here.rotation().unapply(line.rotation().y());
        double low = -reach;
        double high = reach;
        for (int i = 0; i < BISECTIONS && low < high; i++) {
            double between = (low + high) / 2;
            if (beyond(middle.plus(along.times(between))).dot(along) > 0) {
                high = between;
            } else {
                low = between;
            }
        }
        return Gap.across(here.rotation().apply(beyond(middle.plus(along.times((low + high) / 2)))));
    }

    /** From the nearest point of the box to that one. */
    private Vec3 beyond(Vec3 point) {
        return new Vec3(beyond(point.x(), half.x()), beyond(point.y(), half.y()), beyond(point.z(), half.z()));
    }

    private static double beyond(double coordinate, double reach) {
        return coordinate - Math.max(-reach, Math.min(reach, coordinate));
    }

    /** Two boxes that are apart are so along one of their six axes, or across one axis of each. */
    private Gap toBox(Pose here, Pose there, Vec3 otherHalf) {
        Vec3[] ours = {here.rotation().x(), here.rotation().y(), here.rotation().z()};
        Vec3[] theirs = {
            there.rotation().x(), there.rotation().y(), there.rotation().z()
        };
        Vec3 between = there.position().minus(here.position());
        double widest = Double.NEGATIVE_INFINITY;
        Vec3 direction = Vec3.ZERO;
        for (int i = 0; i < 15; i++) {
            Vec3 axis = i < 3 ? ours[i] : i < 6 ? theirs[i - 3] : ours[i / 3 - 2].cross(theirs[i % 3]);
            double length = axis.length();
            if (length > 1e-6) {
                double apart = between.dot(axis);
                double gap = (Math.abs(apart) - reach(ours, half, axis) - reach(theirs, otherHalf, axis)) / length;
                if (gap > widest) {
                    widest = gap;
                    direction = axis.times(Math.copySign(1 / length, apart));
                }
            }
        }
        return new Gap(widest, direction);
    }

    private static double reach(Vec3[] axes, Vec3 half, Vec3 along) {
        return half.x() * Math.abs(axes[0].dot(along))
                + half.y() * Math.abs(axes[1].dot(along))
                + half.z() * Math.abs(axes[2].dot(along));
    }
}

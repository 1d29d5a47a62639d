package dev.cantrip.bullet;

import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Rotation;
import dev.cantrip.world.Vec3;

/**
 * A body's way through one step: along a straight line, turning evenly about one axis. Times are shares of the step.
 *
 * @param turn that axis, as long as the angle in radians
 */
record Move(Pose from, Vec3 shift, Vec3 turn) {
    static Move between(Pose from, Pose to) {
        return new Move(
                from, to.position().minus(from.position()), from.rotation().turnTo(to.rotation()));
    }

    Pose at(double time) {
        Vec3 position = from.position().plus(shift.times(time));
        Rotation start = from.rotation();
        double angle = turn.length();
        if (angle == 0) {
            return new Pose(position, start);
        }
        Vec3 axis = turn.times(1 / angle);
        double sine = StrictMath.sin(angle * time);
        double cosine = StrictMath.cos(angle * time);
        return new Pose(
                position,
                new Rotation(
                        turned(start.x(), axis, sine, cosine),
                        turned(start.y(), axis, sine, cosine),
                        turned(start.z(), axis, sine, cosine)));
    }

    private static Vec3 turned(Vec3 v, Vec3 axis, double sine, double cosine) {
        return v.times(cosine).plus(axis.cross(v).times(sine)).plus(axis.times(axis.dot(v) * (1 - cosine)));
    }

    /** The same way up to that time, as seen from a frame that itself shifts that far in the step. */
    Move cutShort(double time, Vec3 frame) {
        return new Move(from, frame.plus(shift.minus(frame).times(time)), turn.times(time));
    }

    Move shifted(Vec3 further) {
        return new Move(from, shift.plus(further), turn);
    }
}

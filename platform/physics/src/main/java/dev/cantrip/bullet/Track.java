package dev.cantrip.bullet;

import dev.cantrip.physics.Bounds;
import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Rotation;
import dev.cantrip.world.Vec3;
import org.jspecify.annotations.Nullable;

/** Where one body was before the latest step, and where it is after it. What follows from those is worked out on demand. */
final class Track {
    final Hull hull;
    private Pose from;
    private Pose to;
    private @Nullable Move move;
    private @Nullable Bounds bounds;
    private double swing;

    Track(Hull hull, Pose pose) {
        this.hull = hull;
        from = pose;
        to = pose;
    }

    void stepTo(Pose next) {
        from = to;
        to = next;
        move = null;
        bounds = null;
        swing = swing(from.rotation(), to.rotation()) * hull.lever();
    }

    @SuppressWarnings("ReferenceEquality") // It only saves work.
    void stay() {
        if (from != to) {
            stepTo(to);
        }
    }

    /** Replaces the end of the latest step. */
    void endAt(Pose end) {
        to = from;
        stepTo(end);
    }

    Pose end() {
        return to;
    }

    Pose at(double time) {
        return time == 0 ? from : move().at(time);
    }

    Vec3 shift() {
        return to.position().minus(from.position());
    }

    /** No less than the farthest that the turn moved any core, for a turn of up to a right angle. NaN for a broken pose. */
    double swing() {
        return swing;
    }

    /** An arc of up to a right angle is at most 1.12 times its chord. */
    private static double swing(Rotation before, Rotation after) {
        // The three axes' squared chords add up to twice that of a point at right angles to the turn.
        double chords = squared(after.x().minus(before.x()))
                + squared(after.y().minus(before.y()))
                + squared(after.z().minus(before.z()));
        return 1.12 * Math.sqrt(chords / 2);
    }

    private static double squared(Vec3 v) {
        return v.dot(v);
    }

    Move move() {
        if (move == null) {
            move = Move.between(from, to);
        }
        return move;
    }

    /** Around its whole way. */
    Bounds bounds() {
        if (bounds == null) {
            Bounds start = hull.bounds().placed(from).grown(swing());
            Vec3 shift = shift();
            bounds = start.union(new Bounds(start.min().plus(shift), start.max().plus(shift)));
        }
        return bounds;
    }
}

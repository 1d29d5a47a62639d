package dev.cantrip.physics;

import dev.cantrip.world.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A hand's hold on a body. Before each step it commands a velocity for the grab point, and leaves the rest to the
 * engine, so walls stop the body and its contents push back. It is the command that is ramped, not the body's own
 * velocity: ramping that would let a load drag the body down.
 */
final class Grip {
    /** The speed commanded for each metre, or radian, that is left to go. */
    private static final double GAIN = 4;

    static final double TOP_SPEED = 1.5;
    static final double TOP_SPIN = 2;
    private static final double ACCELERATION = 4;
    private static final double SPIN_ACCELERATION = 8;
    /** How fast a hanging body's swing dies away, per second. */
    private static final double SWING_DAMPING = 6;

    final Body body;
    Vec3 target;
    /** Null lets it hang. */
    @Nullable
    Rotation rotation;

    Vec3 command = Vec3.ZERO;
    Vec3 spinCommand = Vec3.ZERO;

    Grip(Body body) {
        this.body = body;
        target = Ranges.clamped(body.pose().toWorld(body.options.grabPoint()));
    }

    Grip(Body body, SavedPhysics.SavedGrip saved) {
        this.body = body;
        target = saved.target();
        rotation = saved.axes();
        command = Objects.requireNonNullElse(saved.velocity(), Vec3.ZERO);
        spinCommand = Objects.requireNonNullElse(saved.spin(), Vec3.ZERO);
    }

    void steer(double seconds) {
        PhysicsEngine.Solid solid = Objects.requireNonNull(body.solid);
        BodyState state = solid.state();
        Rotation now = state.pose().rotation();
        if (!now.isProper() || !state.pose().position().isFinite()) {
            return;
        }
        Vec3 arm = now.apply(body.options.grabPoint());
        command = ramp(command, target.minus(state.pose().position().plus(arm)), TOP_SPEED, ACCELERATION * seconds);
        Vec3 wanted = command.plus(new Vec3(0, PhysicsEngine.GRAVITY * seconds, 0));
        Vec3 spin;
        if (rotation != null) {
            spinCommand = ramp(spinCommand, now.turnTo(rotation), TOP_SPIN, SPIN_ACCELERATION * seconds);
            spin = spinCommand;
        } else {
            spin = swing(state, wanted, solid.inverseInertia(), seconds);
            spinCommand = Ranges.capped(spin, TOP_SPIN);
        }
        solid.setVelocity(Ranges.capped(wanted.minus(spin.cross(arm)), Ranges.FASTEST), spin);
    }

    private static Vec3 ramp(Vec3 last, Vec3 error, double top, double change) {
        return last.plus(Ranges.capped(Ranges.capped(error.times(GAIN), top).minus(last), change));
    }

    /** The spin that is left by the one impulse at the grab point which gives that point the wanted velocity. */
    private Vec3 swing(BodyState state, Vec3 wanted, Vec3 inverseInertia, double seconds) {
        Rotation now = state.pose().rotation();
        Vec3 arm = body.options.grabPoint();
        Vec3 spin = now.unapply(state.spin()).times(1 - SWING_DAMPING * seconds);
        Vec3 missing = now.unapply(wanted.minus(state.velocity())).minus(spin.cross(arm));
        // How the grab point answers a unit impulse along each axis; Cramer's rule then gives the impulse.
        Vec3 x = response(Rotation.NONE.x(), inverseInertia);
        Vec3 y = response(Rotation.NONE.y(), inverseInertia);
        Vec3 z = response(Rotation.NONE.z(), inverseInertia);
        Vec3 impulse = new Vec3(missing.dot(y.cross(z)), missing.dot(z.cross(x)), missing.dot(x.cross(y)))
                .times(1 / x.dot(y.cross(z)));
        Vec3 after = now.apply(spin.plus(spinFrom(impulse, inverseInertia)));
        return after.isFinite() ? Ranges.capped(after, Ranges.FASTEST_SPIN) : Vec3.ZERO;
    }

    private Vec3 response(Vec3 impulse, Vec3 inverseInertia) {
        return impulse.times(1 / body.options.mass())
                .plus(spinFrom(impulse, inverseInertia).cross(body.options.grabPoint()));
    }

    private Vec3 spinFrom(Vec3 impulse, Vec3 inverseInertia) {
        Vec3 torque = body.options.grabPoint().cross(impulse);
        return new Vec3(
                torque.x() * inverseInertia.x(), torque.y() * inverseInertia.y(), torque.z() * inverseInertia.z());
    }
}

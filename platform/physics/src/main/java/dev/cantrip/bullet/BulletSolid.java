package dev.cantrip.bullet;

import com.jme3.bullet.collision.Activation;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Matrix3f;
import com.jme3.math.Vector3f;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.BodyState;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.PhysicsEngine;
import dev.cantrip.physics.Pose;
import dev.cantrip.world.Vec3;

/** One Bullet body. A kinematic one that is not moving is static to Bullet, so that what rests on it can sleep. */
final class BulletSolid implements PhysicsEngine.Solid {
    private static final float DAMPING = 0.05f;
    private static final float SPIN_DAMPING = 0.3f;
    /** With tighter thresholds, a pile in a bin never sleeps. */
    private static final float STILL_SPEED = 0.2f;

    private static final float STILL_SPIN = 2;

    /** Higher for a body that was added later. */
    final long number;

    final double mass;
    final Track track;
    private final SteppedSolids stepped;
    private final Rigid body;
    private final boolean dynamic;
    private final Vector3f vector = new Vector3f();
    private final Matrix3f matrix = new Matrix3f();
    /** The whole state of a body that is not dynamic, which Bullet is only told of. */
    private BodyState given;

    /** Bullet's, read once after each step or change, since asking is slow. */
    private int activation;

    /** Opens up the one setter that an exact restore needs. */
    private static final class Rigid extends PhysicsRigidBody {
        Rigid(CollisionShape shape, float mass) {
            super(shape, mass);
        }

        void setSleep(BodyState.Sleep sleep) {
            setActivationState(
                    nativeId(),
                    switch (sleep) {
                        case AWAKE -> Activation.active;
                        case DROWSY -> Activation.wantsDeactivation;
                        case ASLEEP -> Activation.sleeping;
                    });
        }
    }

    BulletSolid(SteppedSolids stepped, long number, ShapeCache shapes, BodyOptions options, BodyState state) {
        this.stepped = stepped;
        this.number = number;
        mass = options.mass();
        given = state;
        dynamic = options.motion() == Motion.DYNAMIC;
        body = new Rigid(shapes.body(options.parts()), dynamic ? (float) options.mass() : 0);
        body.setUserObject(this);
        body.setFriction((float) options.friction());
        body.setRestitution((float) options.bounce());
        body.setPhysicsRotation(Floats.of(state.pose().rotation()));
        body.setPhysicsLocation(Floats.units(state.pose().position()));
        if (dynamic) {
            body.setDamping(DAMPING, SPIN_DAMPING);
            body.setSleepingThresholds(Floats.units(STILL_SPEED), STILL_SPIN);
            setVelocity(state.velocity(), state.spin());
        } else if (state.velocity().length() > 0) {
            body.setKinematic(true);
        }
        track = new Track(shapes.hull(options.parts()), pose());
        stepped.enter(this, body);
        if (dynamic) {
            setSleep(state);
        }
    }

    boolean isDynamic() {
        return dynamic;
    }

    boolean isGliding() {
        return !dynamic && !given.velocity().isZero();
    }

    boolean ignores(BulletSolid other) {
        return body.ignores(other.body);
    }

    /**
     * Bullet finds contacts where bodies are as a step starts, and takes a kinematic body's velocity from the last two
     * places that it was put in.
     */
    void showVelocity(double seconds) {
        Vec3 now = given.pose().position();
        body.setPhysicsLocation(Floats.units(now.minus(given.velocity().times(seconds))));
        body.setPhysicsLocation(Floats.units(now));
    }

    /** Brings its track up to date after a step, and tells whether it went far enough to need sweeping. */
    boolean follow(double seconds) {
        if (dynamic) {
            int before = activation;
            activation = body.getActivationState();
            // A body moves once more in the step in which it falls asleep.
            if (before == Activation.sleeping && isAsleep()) {
                track.stay();
                return false;
            }
        } else {
            Vec3 next = given.pose().position().plus(given.velocity().times(seconds));
            given = new BodyState(
                    new Pose(next, given.pose().rotation()), given.velocity(), Vec3.ZERO, given.sleep(), 0);
            body.setPhysicsLocation(Floats.units(next));
        }
        track.stepTo(pose());
        double travel = track.shift().length() + track.swing();
        return travel > track.hull.safeTravel() && Double.isFinite(travel);
    }

    /** Ends its latest move there. False if that changes nothing. */
    boolean putBack(Pose end) {
        body.setPhysicsLocation(Floats.units(end.position()));
        body.setPhysicsRotation(Floats.of(end.rotation()));
        Pose after = pose();
        if (after.equals(track.end())) {
            return false;
        }
        if (isAsleep()) {
            body.activate();
            activation = body.getActivationState();
        }
        track.endAt(after);
        return true;
    }

    /** Halves its spin, and the difference between its velocity and that one. It may still fall asleep. */
    void slowTowards(Vec3 velocity) {
        BodyState now = state();
        setVelocity(now.velocity().plus(velocity).times(0.5), now.spin().times(0.5));
        setSleep(now);
    }

    private void setSleep(BodyState state) {
        body.setSleep(state.sleep());
        body.setDeactivationTime((float) state.stillFor());
        activation = body.getActivationState();
    }

    /** A static copy, for rays. */
    PhysicsRigidBody standIn() {
        var copy = new PhysicsRigidBody(body.getCollisionShape(), 0);
        copy.setUserObject(this);
        copy.setPhysicsRotation(body.getPhysicsRotationMatrix(matrix));
        copy.setPhysicsLocation(body.getPhysicsLocation(vector));
        return copy;
    }

    private Pose pose() {
        return new Pose(
                Floats.metres(body.getPhysicsLocation(vector)), Floats.rotation(body.getPhysicsRotationMatrix(matrix)));
    }

    @Override
    public BodyState state() {
        if (!dynamic) {
            return given;
        }
        return new BodyState(
                track.end(),
                Floats.metres(body.getLinearVelocity(vector)),
                Floats.vector(body.getAngularVelocity(vector)),
                switch (activation) {
                    case Activation.sleeping -> BodyState.Sleep.ASLEEP;
                    case Activation.wantsDeactivation -> BodyState.Sleep.DROWSY;
                    default -> BodyState.Sleep.AWAKE;
                },
                body.getDeactivationTime());
    }

    @Override
    public boolean isAsleep() {
        return dynamic ? activation == Activation.sleeping : given.sleep() == BodyState.Sleep.ASLEEP;
    }

    @Override
    public void setVelocity(Vec3 velocity, Vec3 spin) {
        body.setLinearVelocity(Floats.units(velocity));
        body.setAngularVelocity(Floats.of(spin));
        activation = body.getActivationState();
    }

    @Override
    public Vec3 inverseInertia() {
        return Floats.vector(body.getInverseInertiaLocal(vector))
                .times(Floats.UNITS_IN_A_METRE * Floats.UNITS_IN_A_METRE);
    }

    @Override
    public void ignore(PhysicsEngine.Solid other) {
        body.addToIgnoreList(((BulletSolid) other).body);
    }

    @Override
    public void remove() {
        body.clearIgnoreList();
        stepped.leave(this, body);
    }
}

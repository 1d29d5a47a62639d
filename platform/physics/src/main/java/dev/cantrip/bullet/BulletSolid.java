package dev.cantrip.bullet;

import com.jme3.bullet.PhysicsSpace;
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
import java.util.Set;

/** One Bullet body. A kinematic one that is not moving is static to Bullet, so that what rests on it can sleep. */
final class BulletSolid implements PhysicsEngine.Solid {
    private static final float DAMPING = 0.05f;
    private static final float SPIN_DAMPING = 0.3f;
    /** With tighter thresholds, a pile in a bin never sleeps. */
    private static final float STILL_SPEED = 0.2f;

    private static final float STILL_SPIN = 2;
    /** A body that goes farther in one step is swept, so that it cannot pass through a wall. */
    private static final float SWEPT_BEYOND = 0.05f;

    private final PhysicsSpace space;
    private final Set<BulletSolid> gliding;
    private final Rigid body;
    private final boolean dynamic;
    private final Vector3f vector = new Vector3f();
    private final Matrix3f matrix = new Matrix3f();
    /** The whole state of a body that is not dynamic, which Bullet is only told of. */
    private BodyState given;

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

    BulletSolid(
            PhysicsSpace space, Set<BulletSolid> gliding, CollisionShape shape, BodyOptions options, BodyState state) {
        this.space = space;
        this.gliding = gliding;
        given = state;
        dynamic = options.motion() == Motion.DYNAMIC;
        body = new Rigid(shape, dynamic ? (float) options.mass() : 0);
        body.setUserObject(this);
        body.setFriction((float) options.friction());
        body.setRestitution((float) options.bounce());
        body.setPhysicsRotation(Floats.of(state.pose().rotation()));
        body.setPhysicsLocation(Floats.of(state.pose().position()));
        if (dynamic) {
            body.setDamping(DAMPING, SPIN_DAMPING);
            body.setSleepingThresholds(STILL_SPEED, STILL_SPIN);
            if (shape.isConvex()) {
                double halfWidth = ShapeCache.thinnest(options.parts().get(0).size()) / 2;
                body.setCcdMotionThreshold(SWEPT_BEYOND);
                body.setCcdSweptSphereRadius((float) (0.8 * halfWidth));
            }
            setVelocity(state.velocity(), state.spin());
        } else if (state.velocity().length() > 0) {
            body.setKinematic(true);
            gliding.add(this);
        }
        space.addCollisionObject(body);
        if (dynamic) {
            body.setSleep(state.sleep());
            body.setDeactivationTime((float) state.stillFor());
        }
    }

    /** Bullet works out a kinematic body's velocity from where it is put before each step. */
    void glide(double seconds) {
        Vec3 next = given.pose().position().plus(given.velocity().times(seconds));
        given = new BodyState(new Pose(next, given.pose().rotation()), given.velocity(), Vec3.ZERO, given.sleep(), 0);
        body.setPhysicsLocation(Floats.of(next));
    }

    @Override
    public BodyState state() {
        if (!dynamic) {
            return given;
        }
        return new BodyState(
                new Pose(
                        Floats.vector(body.getPhysicsLocation(vector)),
                        Floats.rotation(body.getPhysicsRotationMatrix(matrix))),
                Floats.vector(body.getLinearVelocity(vector)),
                Floats.vector(body.getAngularVelocity(vector)),
                switch (body.getActivationState()) {
                    case Activation.sleeping -> BodyState.Sleep.ASLEEP;
                    case Activation.wantsDeactivation -> BodyState.Sleep.DROWSY;
                    default -> BodyState.Sleep.AWAKE;
                },
                body.getDeactivationTime());
    }

    @Override
    public boolean isAsleep() {
        return dynamic ? body.getActivationState() == Activation.sleeping : given.sleep() == BodyState.Sleep.ASLEEP;
    }

    @Override
    public void setVelocity(Vec3 velocity, Vec3 spin) {
        body.setLinearVelocity(Floats.of(velocity));
        body.setAngularVelocity(Floats.of(spin));
    }

    @Override
    public Vec3 inverseInertia() {
        return Floats.vector(body.getInverseInertiaLocal(vector));
    }

    @Override
    public void ignore(PhysicsEngine.Solid other) {
        body.addToIgnoreList(((BulletSolid) other).body);
    }

    @Override
    public void remove() {
        body.clearIgnoreList();
        space.removeCollisionObject(body);
        gliding.remove(this);
    }
}

package dev.cantrip.net;

import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.BodyState;
import dev.cantrip.physics.PhysicsEngine;
import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.List;

/** An engine in which bodies pass through one another at their velocities. */
final class Glide implements PhysicsEngine, PhysicsEngine.Space {
    private final List<Glider> solids = new ArrayList<>();

    @Override
    public Space open() {
        return this;
    }

    @Override
    public Solid add(BodyOptions options, BodyState state) {
        var solid = new Glider(state.pose(), state.velocity());
        solids.add(solid);
        return solid;
    }

    @Override
    public void step(double seconds) {
        solids.forEach(solid -> solid.pose =
                new Pose(solid.pose.position().plus(solid.velocity.times(seconds)), solid.pose.rotation()));
    }

    @Override
    public List<Crossing> raycast(Vec3 from, Vec3 to) {
        return List.of();
    }

    @Override
    public boolean overlaps(Shape part, Pose pose, Vec3 size) {
        return true;
    }

    @Override
    public void close() {
        solids.clear();
    }

    private final class Glider implements Solid {
        Pose pose;
        Vec3 velocity;

        Glider(Pose pose, Vec3 velocity) {
            this.pose = pose;
            this.velocity = velocity;
        }

        @Override
        public BodyState state() {
            return new BodyState(
                    pose, velocity, Vec3.ZERO, isAsleep() ? BodyState.Sleep.ASLEEP : BodyState.Sleep.AWAKE, 0);
        }

        @Override
        public boolean isAsleep() {
            return velocity.isZero();
        }

        @Override
        public void setVelocity(Vec3 next, Vec3 spin) {
            velocity = next;
        }

        @Override
        public Vec3 inverseInertia() {
            return Vec3.ZERO;
        }

        @Override
        public void ignore(Solid other) {}

        @Override
        public void remove() {
            solids.remove(this);
        }
    }
}

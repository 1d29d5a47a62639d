package dev.cantrip.physics;

import dev.cantrip.world.Vec3;

/** Where a body's centre of mass is, and how the body is turned. */
public record Pose(Vec3 position, Rotation rotation) {
    /** Where a point of the body's own space is in the world. */
    public Vec3 toWorld(Vec3 local) {
        return position.plus(rotation.apply(local));
    }

    public Vec3 toLocal(Vec3 world) {
        return rotation.unapply(world.minus(position));
    }
}

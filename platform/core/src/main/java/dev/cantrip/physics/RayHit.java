package dev.cantrip.physics;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;

/** The first body on a ray, and the point where the ray meets it. */
public record RayHit(Entity entity, Vec3 at) {}

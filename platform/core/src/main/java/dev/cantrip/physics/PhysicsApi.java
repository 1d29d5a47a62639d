package dev.cantrip.physics;

import dev.cantrip.feature.Declarations;

/** What scripts can do with bodies, containers and hands. */
final class PhysicsApi {
    private PhysicsApi() {}

    static void declare(Declarations game) {}
}

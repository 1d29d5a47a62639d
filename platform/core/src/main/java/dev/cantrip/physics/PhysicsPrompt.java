package dev.cantrip.physics;

import dev.cantrip.feature.Declarations;

/** What the prompt shows of bodies, containers and hands. */
final class PhysicsPrompt {
    private PhysicsPrompt() {}

    static void declare(Declarations game) {}
}

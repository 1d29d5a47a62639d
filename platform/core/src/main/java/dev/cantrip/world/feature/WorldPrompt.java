package dev.cantrip.world.feature;

import dev.cantrip.feature.Declarations;

/** What the prompt shows of entities, attributes, tags and players. */
final class WorldPrompt {
    private WorldPrompt() {}

    static void declare(Declarations game) {}
}

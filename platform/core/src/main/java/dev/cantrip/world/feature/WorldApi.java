package dev.cantrip.world.feature;

import dev.cantrip.feature.Declarations;

/** What scripts can do with entities, attributes, tags and players. */
final class WorldApi {
    private WorldApi() {}

    static void declare(Declarations game) {}
}

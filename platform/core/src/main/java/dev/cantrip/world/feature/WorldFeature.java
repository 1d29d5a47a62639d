package dev.cantrip.world.feature;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;

/** The feature that gives entities, attributes, tags and players to scripts and the prompt. */
public final class WorldFeature implements Feature {
    @Override
    public void declare(Declarations game) {
        game.onDemand(WorldApi::declare);
        game.onDemand(WorldPrompt::declare);
    }
}

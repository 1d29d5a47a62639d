package dev.cantrip.world.feature;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.world.disabling.EntityAside;
import dev.cantrip.world.parts.DelayedEvent;
import dev.cantrip.world.parts.OwnTime;

/** The feature that gives entities, attributes, tags and players to scripts and the prompt, and entities their own time. */
public final class WorldFeature implements Feature {
    @Override
    public void declare(Declarations game) {
        OwnTime.declare(game);
        DelayedEvent.declare(game);
        EntityAside.declare(game);
        game.onDemand(WorldApi::declare);
        game.onDemand(WorldPrompt::declare);
    }
}

package dev.cantrip.chance;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;

/** Dice and other draws, and exact odds. Games use {@link dev.cantrip.world.Random} and {@link Odds}. */
public final class ChanceFeature implements Feature {
    @Override
    public void declare(Declarations game) {
        game.onDemand(ChanceApi::declare);
        game.onDemand(ChancePrompt::declare);
    }
}

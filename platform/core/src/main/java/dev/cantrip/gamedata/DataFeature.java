package dev.cantrip.gamedata;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;

/** A game's own state, on entities and the world. */
public final class DataFeature implements Feature {
    @Override
    public void declare(Declarations game) {}
}

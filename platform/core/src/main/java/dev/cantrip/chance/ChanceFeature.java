package dev.cantrip.chance;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;

/** Dice and other draws, and exact odds. */
public final class ChanceFeature implements Feature {
    @Override
    public void declare(Declarations game) {}
}

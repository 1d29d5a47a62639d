package dev.cantrip.place;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;

/** Positions, and finding entities by tags and distance. */
public final class PlacesFeature implements Feature {
    @Override
    public void declare(Declarations game) {}
}

package dev.cantrip.feature;

import dev.cantrip.world.Source;

/**
 * Something that adds to Cantrip: kinds of rule, state, events, and what scripts and the prompt can do with them. Abilities,
 * machines, input and physics are features. A plugin's is a {@code FeatureExtension}, and a host gives its own to
 * {@link Source#add(Feature)}.
 */
public interface Feature {
    /** Lists all that it adds. This runs once, and the result may serve many games, so it must keep no state of a game's. */
    void declare(Declarations game);
}

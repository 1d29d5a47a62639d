package dev.cantrip.scenario;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;

/** The feature that gives scenarios to scripts and the prompt. */
public final class ScenariosFeature implements Feature {
    @Override
    public void declare(Declarations game) {
        game.onDemand(ScenarioApi::declare);
    }
}

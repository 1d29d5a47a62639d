package dev.cantrip.scenario;

import dev.cantrip.feature.Declarations;

/** What the prompt shows of scenarios. */
final class ScenarioPrompt {
    private ScenarioPrompt() {}

    static void declare(Declarations game) {}
}

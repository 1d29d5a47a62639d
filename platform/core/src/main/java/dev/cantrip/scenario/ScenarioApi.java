package dev.cantrip.scenario;

import dev.cantrip.feature.Declarations;

/** What scripts can do with scenarios. */
final class ScenarioApi {
    private ScenarioApi() {}

    static void declare(Declarations game) {}
}

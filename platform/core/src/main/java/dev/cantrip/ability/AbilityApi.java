package dev.cantrip.ability;

import dev.cantrip.feature.Declarations;

/** What scripts can do with abilities. */
final class AbilityApi {
    private AbilityApi() {}

    static void declare(Declarations game) {}
}

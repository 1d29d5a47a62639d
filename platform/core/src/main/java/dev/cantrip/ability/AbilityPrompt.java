package dev.cantrip.ability;

import dev.cantrip.feature.Declarations;

/** What the prompt shows of abilities. */
final class AbilityPrompt {
    private AbilityPrompt() {}

    static void declare(Declarations game) {}
}

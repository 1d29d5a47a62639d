package dev.cantrip.effect;

import dev.cantrip.feature.Declarations;

/** What the prompt shows of effects. */
final class EffectPrompt {
    private EffectPrompt() {}

    static void declare(Declarations game) {}
}

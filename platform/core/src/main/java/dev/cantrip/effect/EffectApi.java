package dev.cantrip.effect;

import dev.cantrip.feature.Declarations;

/** What scripts can do with effects. */
final class EffectApi {
    private EffectApi() {}

    static void declare(Declarations game) {}
}

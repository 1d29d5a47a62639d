package dev.cantrip.input;

import dev.cantrip.feature.Declarations;

/** What scripts can do with input. */
final class InputApi {
    private InputApi() {}

    static void declare(Declarations game) {}
}

package dev.cantrip.input;

import dev.cantrip.feature.Declarations;

/** What the prompt shows of input. */
final class InputPrompt {
    private InputPrompt() {}

    static void declare(Declarations game) {}
}

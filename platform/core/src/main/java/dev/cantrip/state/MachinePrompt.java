package dev.cantrip.state;

import dev.cantrip.feature.Declarations;

/** What the prompt shows of machines. */
final class MachinePrompt {
    private MachinePrompt() {}

    static void declare(Declarations game) {}
}

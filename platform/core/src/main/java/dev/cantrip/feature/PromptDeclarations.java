package dev.cantrip.feature;

import dev.cantrip.world.rules.Declared;

/** Takes what a feature adds to the prompt. */
public final class PromptDeclarations {
    private final Declared declared;

    PromptDeclarations(Declared declared) {
        this.declared = declared;
    }
}

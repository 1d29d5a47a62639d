package dev.cantrip.feature;

import dev.cantrip.world.rules.Declared;

/** Takes what a feature adds to a server and its clients, besides the fields of its state that name an audience. */
public final class NetworkDeclarations {
    private final Declared declared;

    NetworkDeclarations(Declared declared) {
        this.declared = declared;
    }
}

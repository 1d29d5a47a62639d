package dev.cantrip.physics;

import org.jspecify.annotations.Nullable;

/** What physics keeps for one entity. A body is only ever given at spawn, so it stays through every restore. */
final class Presence {
    final Hand hand;

    @Nullable
    Body body;

    Presence(Hand hand) {
        this.hand = hand;
    }
}

package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Modifier;

/** W1: an instant effect that takes 5 Health. */
public class InstantModifier extends Hit {
    private final Effect strike = game.define(
            Effect.named("Strike").modifiers(Modifier.subtract(HEALTH, 5)).build());

    public InstantModifier() {
        super(5);
    }

    @Override
    Effect strike() {
        return strike;
    }
}

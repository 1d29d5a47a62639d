package dev.cantrip.bench;

import dev.cantrip.effect.Effect;

/** W2: an execution in Java that reads both parties live, and takes 10 × 100 / (100 + 25) = 8 Health. */
public class JavaExecution extends Hit {
    private final Effect strike = game.define(Effect.named("Strike")
            .execute((in, out) -> out.subtract(
                    HEALTH, 10 * in.source().get(ATTACK) / (100 + in.target().get(ARMOR))))
            .build());

    public JavaExecution() {
        super(8);
    }

    @Override
    Effect strike() {
        return strike;
    }
}

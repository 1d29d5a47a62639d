package dev.cantrip.bench;

import dev.cantrip.effect.Effect;

/** W2js: the execution of {@link JavaExecution}, in JavaScript and under the default limits. */
public class ScriptExecution extends Hit {
    private final ScriptedRules rules = new ScriptedRules(game, "strike.js", null);
    private final Effect strike = game.registry().get(Effect.KIND, "Strike");

    public ScriptExecution() {
        super(8);
    }

    @Override
    Effect strike() {
        return strike;
    }

    @Override
    public void close() {
        super.close();
        rules.close();
    }
}

package dev.cantrip.bench;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Scenario;

/** A scenario in Java, short enough to show the lab's own cost: swings that hit one time in four, until ten have. */
public abstract class Kills extends ScenarioRuns {
    static final int RUNS = 100_000;

    static final Effect SWING = Effect.named("Swing")
            .chance(0.25)
            .modifiers(Modifier.subtract(HEALTH, 1))
            .build();
    static final Scenario KILL = Scenario.named("kill").runs(trial -> {
        Entity goblin = trial.world().spawn("goblin", STATS);
        int swings = 0;
        for (; goblin.get(HEALTH) > FULL_HEALTH - 10; swings++) {
            Effects.of(goblin).apply(SWING);
        }
        trial.result("swings", swings);
    });

    Kills() {
        super(RUNS, "swings");
    }

    /** The swings are negative binomial, with the mean 10 / p and the variance 10 (1 − p) / p². */
    @Override
    final void check(double mean, long count) {
        if (!(Math.abs(mean - 40) < 6 * Math.sqrt(120.0 / count))) {
            throw new IllegalStateException("A kill should take 40 swings, but takes " + mean + ".");
        }
    }
}

package dev.cantrip.lab;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.Trial;
import java.util.function.Consumer;

/** A fight with a known answer: each swing kills with one chance, so the number of swings is geometric. */
final class Kills {
    static final AttributeSet STATS =
            AttributeSet.named("Stats").with("Health", 10).with("Armor", 0).build();
    static final Attribute HEALTH = STATS.attribute("Health");
    static final Effect SLAY =
            Effect.named("Slay").modifiers(Modifier.subtract(HEALTH, 10)).build();
    static final Scenario KILL = Scenario.named("kill")
            .param("chance", 0.25)
            .param("elite", false)
            .param("weapon", "axe")
            .runs(trial -> {
                Entity rat = trial.world().spawn("rat", STATS);
                int hits = 0;
                for (; rat.get(HEALTH) > 0; hits++) {
                    if (trial.world().random().next("swing") < trial.number("chance")) {
                        Effects.of(rat).apply(SLAY);
                    }
                }
                trial.result("hits", hits);
                trial.result("first", hits == 1);
            });

    private Kills() {}

    static Report simulate(SimOptions options) {
        try (Lab lab = Lab.with(STATS, SLAY, KILL)) {
            return lab.simulate("kill", options);
        }
    }

    /** Of a scenario named {@code s}. */
    static Report simulate(SimOptions options, Consumer<Trial> code) {
        try (Lab lab = Lab.with(STATS, SLAY, Scenario.named("s").runs(code))) {
            return lab.simulate("s", options);
        }
    }

    static SimOptions runs(int count) {
        return SimOptions.defaults().withRuns(count);
    }

    static double roll(Trial trial) {
        return trial.world().random().next("roll");
    }
}

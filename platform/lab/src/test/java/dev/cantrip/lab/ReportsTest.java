package dev.cantrip.lab;

import static dev.cantrip.lab.Kills.HEALTH;
import static dev.cantrip.lab.Kills.STATS;
import static dev.cantrip.lab.Kills.runs;
import static dev.cantrip.lab.Kills.simulate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.lab.Breakdown.AbilityRow;
import dev.cantrip.lab.Breakdown.AttributeRow;
import dev.cantrip.lab.Breakdown.EffectRow;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReportsTest {
    private static final String MARKUP = "<img src=x onerror=\"alert('1')\">{{runs}}";

    /** Ten seconds: two poisons overlap from 0 to 6, and a guard is up but for the two seconds that it is inhibited. */
    private static Report fight(String entity, String poison, String ability) {
        Source rules = Source.named("rules")
                .tags("Dazed")
                .add(
                        STATS,
                        Effect.named(poison)
                                .duration(4)
                                .period(2)
                                .modifiers(Modifier.subtract(HEALTH, 1))
                                .build(),
                        Effect.named("Guard")
                                .untilRemoved()
                                .activeWhile(TagQuery.none("Dazed"))
                                .modifiers(Modifier.add(STATS.attribute("Armor"), 5))
                                .build(),
                        Ability.named(ability).cooldown(3).cost(HEALTH, 2).build(),
                        Scenario.named(entity).param(entity, entity).runs(trial -> {
                            World world = trial.world();
                            Entity rat = world.spawn(entity, STATS);
                            rat.setBase(HEALTH, 20);
                            Abilities.of(rat).grant(ability);
                            Effects.of(rat).apply("Guard");
                            for (int i = 0; i < 2; i++) {
                                Effects.of(rat).apply(poison);
                                Abilities.of(rat).activate(ability);
                                world.advance(2);
                            }
                            rat.addTag("Dazed");
                            world.advance(2);
                            rat.removeTag("Dazed");
                            world.advance(4);
                            trial.result(entity, rat.get(HEALTH));
                        }));
        try (Lab lab = Lab.with(rules)) {
            return lab.simulate(entity, runs(60));
        }
    }

    @Test
    void theBreakdownAccountsForEveryChange() {
        Breakdown breakdown = fight("rat", "Poison", "Bite").baseline().breakdown();

        assertThat(breakdown.attributes())
                .containsExactly(
                        new AttributeRow("rat", "Armor", "Guard", 3, 10, 5, false),
                        new AttributeRow("rat", "Health", "Poison", 4, 0, 4, false),
                        new AttributeRow("rat", "Health", "", 1, 10, 0, true),
                        new AttributeRow("rat", "Health", "Bite", 1, 0, 2, true));
        assertThat(breakdown.effects())
                .containsExactly(new EffectRow("rat", "Guard", 1, 8, 0.8), new EffectRow("rat", "Poison", 2, 6, 0.6));
        assertThat(breakdown.abilities())
                .containsExactly(new AbilityRow("rat", "Bite", 1, 0, 1, Map.of("cooldown", 1.0)));
    }

    @Test
    void anEffectsUptimeEndsWithItsEntity() {
        Breakdown breakdown = simulate(runs(1), trial -> {
                    Entity rat = trial.world().spawn("rat", STATS);
                    Effects.of(rat)
                            .apply(trial.world()
                                    .game()
                                    .define(Effect.named("Aura").untilRemoved().build()));
                    trial.world().advance(1);
                    rat.destroy();
                    trial.world().advance(3);
                })
                .baseline()
                .breakdown();

        assertThat(breakdown.effects()).containsExactly(new EffectRow("rat", "Aura", 1, 1, 0.25));
    }

    @Test
    void namesStayTextInThePage() {
        String page = fight(MARKUP, MARKUP, MARKUP).html();

        assertThat(page)
                .contains("&lt;img src", "{{runs}}", "Where the numbers came from", "One typical run")
                .doesNotContain("<img", "onerror=", "<script", "http:", "https:");
    }

    @Test
    void aSweepsPageHasABandForEachResult() {
        assertThat(simulate(runs(30).withSweep("chance=0.2..0.6:0.2")).html().split("class=\"band ", -1))
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-2+3", "@SUM(A1,\"x\")", " =1"})
    void namesStayTextInASpreadsheet(String name) throws IOException {
        String csv = simulate(runs(2), trial -> trial.result(name, -1.5)).csv();

        CSVRecord row = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(csv))
                .getRecords()
                .get(0);
        assertThat(row.get("metric")).isEqualTo("'" + name);
        assertThat(row.get("mean")).isEqualTo("-1.5");
        assertThat(row.isConsistent()).isTrue();
    }
}

package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Ability;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.PlainRule;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.script.typings.Typings;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Options that a feature adds to another's kind of rule. */
class AddedOptionsTest {
    private static final Option<Double> RANGE =
            Option.of("range", Types.NUMBER, "How far it reaches.").orElse(1.0);
    private static final Feature RANGES = game -> game.ruleOption(Ability.KIND, RANGE);

    private static double range(Game game, String ability) {
        return game.registry().get(Ability.KIND, ability).get(RANGE);
    }

    private static void refused(Feature feature, String... words) {
        assertThatThrownBy(() -> Game.with(Source.named("host").add(feature)).close())
                .isInstanceOf(CantripException.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void scriptsAndJavaGiveItAsAnyOtherOption(@TempDir Path folder) {
        try (Workshop shop = new Workshop(folder)) {
            shop.game.load(Source.named("host")
                    .add(RANGES)
                    .add(Ability.named("Spear").set(RANGE, 3.0).build()));
            shop.run(Workshop.IMPORTS + "ability('Bow', { range: 30, cooldown: 1 }); ability('Fist', {});");

            assertThat(Stream.of("Spear", "Bow", "Fist").map(name -> range(shop.game, name)))
                    .containsExactly(3.0, 30.0, 1.0);
            assertThat(Typings.of(shop.game)).contains("range?: number;", "How far it reaches.");
            assertThat(shop.failureOf(Workshop.IMPORTS + "ability('Bow', { rnage: 30 });"))
                    .contains("main.js:2", "Did you mean 'range'?");
        }
    }

    @Test
    void aScriptThatGivesItKeepsItsFeatureLoaded(@TempDir Path folder) {
        try (Workshop shop = new Workshop(folder)) {
            String bow = Workshop.IMPORTS + "ability('Bow', { range: 30 });";
            assertThat(shop.failureOf(bow)).contains("has no option 'range'");

            shop.game.load(Source.named("host").add(RANGES));
            shop.run(bow);
            assertThatThrownBy(() -> shop.game.unload("host")).hasMessageContaining("'range'");
            assertThat(range(shop.game, "Bow")).isEqualTo(30);
        }
    }

    @Test
    void itCannotTakeANameThatIsInUse() {
        refused(
                game -> game.ruleOption(Ability.KIND, Option.of("speed", Types.NUMBER, "Another.")),
                "'speed'",
                "already");
        refused(
                game -> {
                    game.ruleOption(Ability.KIND, RANGE);
                    game.ruleOption(Ability.KIND, Option.of("range", Types.TEXT, "Another."));
                },
                "'range'");
    }

    @Test
    void itNeedsAKindThatTakesOptions() {
        refused(game -> game.ruleOption(AttributeSet.KIND, RANGE), "takes no object of options");
        refused(game -> game.ruleOption(PlainRule.kind("climate", "climate"), RANGE), "'range'", "'climate'");
    }
}

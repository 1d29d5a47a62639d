package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.feature.Feature;
import dev.cantrip.feature.PlainRule;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Entity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The slips that a feature's author makes lose no state, and are named. */
class CarelessFeatureTest {
    private static final StateKey<Entity, int[]> GOLD = StateKey.perEntity("purse", int[].class, entity -> new int[1]);

    record Saved(int gold) {}

    private static final Feature PURSE = game -> {
        game.state(GOLD)
                .stored(
                        Codecs.record(Saved.class).optional("gold", Codecs.integer(0, 1000)),
                        gold -> new Saved(gold[0]),
                        (gold, saved) -> gold[0] = saved.gold);
        game.entities().property("gold", "Its gold.", Types.INTEGER, entity -> GOLD.of(entity)[0]);
        game.entities()
                .action("loot", "Adds gold, with no call of change.", "hero.loot(1)")
                .param("amount", Types.INTEGER)
                .returns(Types.INTEGER, (entity, amount) -> GOLD.of(entity)[0] += amount);
    };

    @TempDir
    private Path folder;

    @BeforeEach
    void writeGame() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { attributeSet, effect, spawn } from 'cantrip';
                attributeSet('Stats', { Luck: 0 });
                effect('Rich', { duration: Infinity, modifiers: [{ attribute: 'Luck', add: (c) => 2 * c.target.gold }] });
                export default () => spawn('hero', { sets: ['Stats'], effects: ['Rich'] });
                """);
    }

    private Piped typed(String... lines) {
        return Piped.run(
                folder,
                ProjectOptions.defaults().withFeature(PURSE),
                String.join("\n", lines).getBytes(UTF_8));
    }

    @Test
    void anActionThatForgetsChangeIsStillFollowedAndUndone() {
        assertThat(typed("hero.loot(1)", "[hero.loot(10), hero.Luck]", ":undo", "[hero.gold, hero.Luck]")
                        .out())
                .contains("[11, 22]")
                .endsWith("[1, 2]");
    }

    @Test
    void aValueOutOfItsRangeIsUndoneWholeButNotSaved() {
        Path save = folder.resolve("save.json");
        Piped run = typed("hero.loot(5000)", "hero.loot(-4990)", ":undo", "[hero.gold, hero.Luck]", ":save " + save);

        assertThat(run.out()).contains("[5000, 10000]");
        assertThat(String.join(" ", run.err())).contains("'purse' of hero", "'gold' is 5000", "only 0 to 1000");
        assertThat(save).doesNotExist();
    }

    @Test
    void aMemberCannotHideAnAttribute() {
        Feature clashing = game -> game.entities().property("Luck", "Luck.", Types.INTEGER, entity -> 1);

        assertThatThrownBy(() -> Project.open(folder, ProjectOptions.defaults().withFeature(clashing)))
                .hasMessageContainingAll("'Luck'", "has a member of that name, from host");
    }

    @Test
    void theFieldOrOptionAtFaultIsNamed() {
        assertThatThrownBy(Codecs.record(Saved.class)::checkComplete).hasMessageContaining("none for 'gold'");
        assertThatThrownBy(() ->
                        Codecs.record(Saved.class).field("gold", Codecs.NUMBER).make(field -> 1.5))
                .hasMessageContaining("'gold' a Double, but its type is int");
        PlainRule axe = PlainRule.named(PlainRule.kind("item", "item"), "Axe").build();
        assertThatThrownBy(() -> axe.get(Option.of("rot", Types.NUMBER, "")))
                .hasMessageContainingAll("item 'Axe' was not given 'rot'", "orElse");
    }
}

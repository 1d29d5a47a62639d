package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Params that are not numbers. */
class ParamValuesTest extends Fixture {
    private final Params mixed =
            Params.of("Size", 2).with("Loud", true).with("Kind", "fire").with("Who", hero);

    private static Source rules() {
        return Source.named("rules")
                .add(lasting("Mark").build(), Ability.named("Chant").duration(5).build());
    }

    private ActiveEffect mark(Params params) {
        return effects.apply("Mark", new SpecOptions(null, 1, params, 1))
                .active()
                .orElseThrow();
    }

    @Test
    void eachIsReadAsItsOwnTypeAlone() {
        assertThat(List.of(mixed.get("Size"), mixed.flag("Loud"), mixed.text("Kind"), mixed.entity("Who")))
                .containsExactly(2.0, true, "fire", hero);
        assertThat(Stream.of("Size", "Loud", "Kind", "Who", "Absent").filter(mixed::isNumber))
                .containsExactly("Size");
        assertThat(mixed.toMap()).isEqualTo(Map.of("Size", 2.0));
        mistake(() -> mixed.get("Kind"), "The param 'Kind' must be a number, not 'fire'.");
        mistake(() -> mixed.flag("Size"), "The param 'Size' must be true or false, not 2.");
        mistake(() -> mixed.text("Who"), "The param 'Who' must be a string, not the entity hero.");
        mistake(() -> mixed.entity("Whp"), "Did you mean 'Who'?");
        mistake(() -> Params.ofValues(Map.of("Odd", 'c')), "not a Character.");
    }

    @Test
    void withReplacesOneAndKeepsTheRest() {
        assertThat(mixed.with("Size", 3)).hasToString("Kind 'fire', Loud true, Size 3, Who hero");
        assertThat(Params.of("Kind", "fire").with("Kind", 0)).isEqualTo(Params.of("Kind", 0));
        assertThat(Params.of("Kind", false)).isNotEqualTo(Params.of("Kind", 0));
    }

    @Test
    void anEntityOfAnotherGameIsRefused() {
        game.load(rules());
        Abilities.of(hero).grant("Chant");
        Entity stranger = Game.with(VITALS).world().spawn("stranger");
        Params foreign = Params.of("Who", stranger);
        ActiveEffect mark = mark(mixed);
        String hash = world.hash();
        mistake(() -> mark(foreign), "stranger belongs to another game.");
        mistake(() -> mark.setParam("Who", stranger), "another game");
        mistake(() -> hero.send("Fire", null, foreign), "another game");
        mistake(() -> Abilities.of(hero).activate("Chant", null, foreign), "another game");
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void valuesOfDifferentTypesHashDifferently() {
        game.load(rules());
        ActiveEffect mark = mark(Params.none());
        Stream<Runnable> writes = Stream.of(
                () -> mark.setParam("Value", 1),
                () -> mark.setParam("Value", "1"),
                () -> mark.setParam("Value", true),
                () -> mark.setParam("Value", false),
                () -> mark.setParam("Value", hero),
                () -> mark.setParam("Value", goblin));
        assertThat(writes.map(write -> {
                    write.run();
                    return world.hash();
                }))
                .doesNotHaveDuplicates();
    }

    @Test
    void aDestroyedEntityIsStoredAndARenameKeepsTheValue() {
        game.load(rules());
        mark(mixed);
        Abilities.of(goblin).grant("Chant");
        Abilities.of(goblin).activate("Chant", null, mixed);
        hero.setBase(ARMOR, 33);
        hero.destroy();
        String hash = world.hash();

        world.restore(Snapshot.of(world.snapshot().data()));
        assertThat(world.hash()).isEqualTo(hash);
        game.load(rules().renamed("param", "Who", "Whom"));

        Entity restored = world.entity("goblin").orElseThrow();
        Params ofEffect = Effects.of(restored).active().get(0).params();
        assertThat(ofEffect).hasToString("Kind 'fire', Loud true, Size 2, Whom hero");
        assertThat(ofEffect.entity("Whom").exists()).isFalse();
        assertThat(ofEffect.entity("Whom").get(ARMOR)).isEqualTo(33);
        assertThat(Abilities.of(restored).running().get(0).params()).isEqualTo(ofEffect);
    }

    @Test
    void anExplanationShowsWhatWasRead() {
        define(instant(
                "Jab",
                Modifier.subtract(
                        HEALTH, Magnitude.of(in -> in.params().text("Kind").length()))));
        game.trace().enable(true);
        effects.apply("Jab", SpecOptions.DEFAULT.param("Kind", "a\nb"));
        String why = Explanations.explain(world);
        assertThat(why).containsPattern("params.Kind +'a\\\\u000ab'");
        assertThat(goblin.get(HEALTH)).isEqualTo(97);
    }
}

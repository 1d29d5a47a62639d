package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sources, replacements, and rules defined one at a time. */
class RegistryTest extends Fixture {
    private static Effect gift(double mana, String file) {
        return instant("Gift", Modifier.add(MANA, mana)).at(Origin.of(file, 3)).build();
    }

    private double given() {
        double before = goblin.get(MANA);
        apply("Gift");
        return goblin.get(MANA) - before;
    }

    @Test
    void aSecondDefinitionGivesBothPlaces() {
        game.load(Source.named("one").add(gift(1, "one.js")));
        mistake(() -> game.load(Source.named("two").add(gift(2, "two.js"))), "one.js:3", "two.js:3", "Gift");
        mistake(() -> game.define(gift(2, "three.js")), "one.js:3", "three.js:3");
        assertThat(given()).isEqualTo(1);
    }

    @Test
    void namesAreCaseSensitiveAndUniqueOnlyWithinAKind() {
        game.define(gift(1, "a.js"));
        define(instant("gift"));
        game.define(Ability.named("Gift").build());
        assertThat(game.registry().withName("Gift")).hasSize(2);
        assertThat(given()).isEqualTo(1);
    }

    @Test
    void aReplacementHoldsInEitherOrderForAsLongAsItsSourceIsLoaded() {
        game.load(
                Source.named("mod").replace(gift(2, "mod.jar")),
                Source.named("one").add(gift(1, "one.js")));
        assertThat(given()).isEqualTo(2);
        mistake(() -> game.load(Source.named("rival").replace(gift(3, "rival.jar"))), "mod.jar", "rival.jar");
        game.unload("mod");
        assertThat(given()).isEqualTo(1);
    }

    @Test
    void replacingARuleThatDoesNotExistIsAMistake() {
        game.load(Source.named("one").add(instant("Gifts").build()));
        mistake(
                () -> game.load(Source.named("mod").replace(gift(2, "mod.jar"))),
                "mod.jar:3",
                "no effect of that name",
                "Did you mean 'Gifts'?");
        mistake(
                () -> game.load(
                        Source.named("mod").replace(Ability.named("Gifts").build())),
                "no ability");
        assertThat(game.registry().withName("Gift")).isEmpty();
    }

    @Test
    void aReplacedRuleCannotBeTakenFromUnderItsReplacement() {
        game.load(Source.named("one").add(gift(1, "one.js")));
        game.load(Source.named("mod").replace(gift(2, "mod.jar")));
        mistake(() -> game.unload("one"), "mod.jar:3", "no effect of that name");
        assertThat(given()).isEqualTo(2);
    }

    @Test
    void aRedefinitionOutlastsReloads() {
        game.load(Source.named("one").add(gift(1, "one.js")));
        assertThat(game.redefine(gift(5, "prompt")).changed()).containsExactly("effect 'Gift'");
        game.load(Source.named("one").add(gift(2, "one.js")));
        assertThat(given()).isEqualTo(5);
    }

    @Test
    void aSourceMayNameWhatComesLaterAndItsMistakesComeTogether() {
        Source good = Source.named("one")
                .add(
                        instant("Hit").execute("later").tags("Late").build(),
                        Execution.named("later").runs((in, out) -> {}))
                .tags("Late");
        assertThat(game.check(List.of(good), List.of())).isEmpty();
        Source bad = Source.named("two")
                .add(
                        instant("A").execute("latr").build(),
                        instant("B", Modifier.add(Attribute.of("Manna"), 1)).build());
        assertThat(game.check(List.of(good, bad), List.of()))
                .extracting(CantripException::sentence)
                .containsExactly(
                        "effect 'A' names an unknown execution 'latr'. Did you mean 'later'?",
                        "effect 'B' names an unknown attribute 'Manna'. Did you mean 'Mana'?");
    }

    @Test
    void aSourceThatAnotherNeedsCannotBeUnloaded() {
        game.load(
                Source.named("one").add(gift(1, "one.js")),
                Source.named("two")
                        .add(instant("Hit")
                                .followUps(Effect.FollowUp.APPLIED, "Gift")
                                .build()));
        mistake(() -> game.unload("one"), "Hit", "Gift");
        assertThat(given()).isEqualTo(1);
    }

    @Test
    void oneAtATimeOnlyFollowUpsMayBeNamedEarly() {
        mistake(() -> define(instant("Hit").execute("later")), "later");
        define(instant("Hit").followUps(Effect.FollowUp.APPLIED, "Later"));
        mistake(() -> apply("Hit"), "Hit", "Later");
    }

    @Test
    void aSourcesListenersGoWithItAndKeepTheirPlace() {
        game.load(Source.named("one").on(TagEvent.class, event -> log.add("old")));
        game.on(TagEvent.class, event -> log.add("added"));
        game.load(Source.named("one").on(TagEvent.class, event -> log.add("new")));
        goblin.addTag("Fire");
        game.unload("one");
        goblin.addTag("Glow");
        assertThat(log).containsExactly("new", "added", "added");
    }

    @Test
    void twoGamesShareDefinitionsAndNothingElse() {
        try (Game other = Game.with(VITALS, gift(1, "a.js"))) {
            Entity stranger = other.world().spawn("goblin", VITALS);
            mistake(() -> stranger.has("Fire"), "no tag");
            mistake(() -> Effects.of(stranger).apply("Gift", SpecOptions.from(hero)), "another game");
        }
    }
}

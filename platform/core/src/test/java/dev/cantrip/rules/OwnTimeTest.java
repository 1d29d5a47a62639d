package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityBuilder;
import dev.cantrip.ability.Run;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Speed, computed charges, time scales, delays and clocks: their Java forms, and how they carry over a reload. */
class OwnTimeTest extends Fixture {
    private final Abilities abilities = Abilities.of(hero);

    private void load(AbilityBuilder ability) {
        game.load(Source.named("rules").tags("Turn").add(ability.build()));
    }

    private Consumer<Run> note(String what) {
        return run -> log.add(what + " at " + world.time());
    }

    @Test
    void chargesFollowAnAttributeAndTagsNameSharedCooldowns() {
        grant(Ability.named("Blink")
                .cooldown(10)
                .charges(Magnitude.source(ATTACK).coefficient(0.25))
                .sharedCooldown("Glow", Magnitude.of(1)));
        abilities.activate("Blink");
        assertThat(abilities.mostCharges("Blink")).isEqualTo(2);
        assertThat(abilities.charges("Blink")).isEqualTo(1);
        abilities.reduceCooldown("Glow", 0.25);
        assertThat(abilities.cooldown("Glow")).isEqualTo(0.75);

        hero.setBase(ATTACK, 3);
        assertThat(abilities.cooldown("Blink")).isInfinite();
        assertThat(abilities.activate("Blink")).hasToString("refused: Blink has no charges.");
    }

    @Test
    void chargesThatFailRefuseTheAbility() {
        List<String> errors = errors();
        grant(Ability.named("Blink").charges(Magnitude.of(in -> boom())));
        assertThat(abilities.activate("Blink").ok()).isFalse();
        assertThat(errors).singleElement().asString().contains("Blink", "boom");
        mistake(() -> abilities.charges("Blink"), "Blink", "boom");
    }

    @Test
    void aRunKeepsItsSpeedAndDelayThroughAReload() {
        load(Ability.named("Cast").speed(Magnitude.of(2)).timeline(1, note("a")).timeline(4, note("b")));
        abilities.grant("Cast");
        abilities.activate("Cast");
        world.advance(1);
        abilities.run("Cast").orElseThrow().delay(3);
        hero.setTimeScale(0.5);

        load(Ability.named("Cast").speed(Magnitude.of(9)).timeline(1, note("a")).timeline(6, note("c")));
        assertThat(abilities.run("Cast").orElseThrow().elapsed()).isEqualTo(1);
        world.advance(20);
        // The step is due after 6 / 2 + 3 of its own seconds, of which five are left to pass at half the pace.
        assertThat(log).containsExactly("a at 0.5", "c at 11.0");
    }

    @Test
    void aCooldownKeepsWhatIsLeftWhenItsAbilityGainsOrLosesAClock() {
        load(Ability.named("Bash").cooldown(5));
        abilities.grant("Bash");
        abilities.activate("Bash");
        world.advance(1.5);

        load(Ability.named("Bash").cooldown(5).clock("Turn"));
        world.advance(60);
        hero.send("Turn");
        assertThat(abilities.activate("Bash")).hasToString("refused: Bash is on cooldown for another 3 × Turn.");

        load(Ability.named("Bash").cooldown(5));
        world.advance(1);
        assertThat(abilities.cooldown("Bash")).isEqualTo(2);
        assertThat(hero.send("Turn").ok()).isFalse();
    }

    @Test
    void aClockNeedsACooldownAndADeclaredTag() {
        mistake(() -> load(Ability.named("Bash").clock("Turn")), "'clock'", "without 'cooldown'");
        mistake(() -> load(Ability.named("Bash").cooldown(1).clock("Trun")), "Did you mean 'Turn'?");
    }

    @Test
    void aDelayedEventAndItsOutcomeOutlastAReload() {
        load(Ability.named("Cast").trigger("Turn").activate(note("old")));
        abilities.grant("Cast");
        hero.sendAfter(1, "Turn", goblin, Params.none());
        Outcome second = hero.sendAfter(2, "Turn", null, Params.none());

        load(Ability.named("Cast").trigger("Turn").activate(note("new")));
        assertThat(second.cancel()).isTrue();
        world.advance(3);
        assertThat(log).containsExactly("new at 1.0");
    }

    @Test
    void aLastingModifierFollowsTheTimeScaleThatItRead() {
        start(lasting(
                "Momentum",
                Modifier.multiply(SPEED, Magnitude.of(in -> in.target().entity().timeScale()))));
        goblin.setTimeScale(0.25);
        assertThat(goblin.get(SPEED)).isEqualTo(25);
    }

    @Test
    void aDestroyedEntityKeepsItsTimeScale() {
        goblin.setTimeScale(2);
        goblin.destroy();
        assertThat(goblin.timeScale()).isEqualTo(2);
        mistake(() -> goblin.setTimeScale(1), "destroyed");
        mistake(() -> goblin.sendAfter(1, "Fire", null, Params.none()), "destroyed");
    }

    @Test
    void anAttributeEventHasItsSource() {
        List<AttributeEvent> events = new ArrayList<>();
        game.on(AttributeEvent.class, events::add);
        apply(burn(1));
        world.advance(1);
        goblin.setBase(MANA, 1);
        assertThat(events)
                .containsExactly(
                        new AttributeEvent(goblin, "Health", 100, 99, "Burn", hero),
                        new AttributeEvent(goblin, "Mana", 50, 1, ""));
    }
}

package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.world.Params;
import dev.cantrip.world.SentEvent;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MisspeltParamsTest extends Fixture {
    private static EffectBuilder hit(String name, String param) {
        return instant(name, Modifier.subtract(HEALTH, Magnitude.param(param))).params(Params.of(param, 10));
    }

    private static SpecOptions with(String name, double value) {
        return SpecOptions.DEFAULT.param(name, value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Amuont", "amount", "Amout", "Amounts"})
    void aNearMissIsAMistakeThatChangesNothing(String typed) {
        Effect hit = define(hit("Hit", "Amount"));
        String hash = world.hash();
        String sentence = "effect 'Hit' has no param '" + typed + "'. Did you mean 'Amount'?";
        mistake(() -> effects.apply(hit, with(typed, 50)), sentence);

        mistake(() -> hit.spec(SpecOptions.from(hero).param(typed, 50)), sentence);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aParamThatOnlyAMagnitudeNamesIsDeclared() {
        define(hit("Hit", "Amount1").modifiers(Modifier.subtract(MANA, Magnitude.param("Amount2"))));
        effects.apply("Hit", with("Amount2", 5));
        assertThat(goblin.get(MANA)).isEqualTo(45);
        mistake(() -> effects.apply("Hit", with("amount2", 5)), "'Amount2'");
    }

    @ParameterizedTest
    @CsvSource({"MinDamage, MaxDamage", "FireDamage, IceDamage", "Slot1, Slot2", "Amount, Amount2"})
    void aNameThatIsMeantToDifferIsNoNearMiss(String declared, String other) {
        define(hit("Hit", declared));
        effects.apply("Hit", with(other, 50));
        assertThat(goblin.get(HEALTH)).isEqualTo(90);
    }

    @Test
    void aNearNameIsAllowedBesideTheDeclaredOneAndOnlyThere() {
        define(hit("Hit", "Cost"));
        effects.apply("Hit", with("Cast", 50).param("Cost", 1));
        assertThat(goblin.get(HEALTH)).isEqualTo(99);
        mistake(() -> effects.apply("Hit", with("Cast", 50)), "'Cost'");
    }

    @Test
    void anyOtherNameIsAllowed() {
        define(instant(
                        "Hit",
                        Modifier.subtract(HEALTH, Magnitude.of(in -> in.params().get("Bonus"))))
                .params(Params.of(Map.of("Amount", 1, "x", 0))));
        effects.apply("Hit", with("Bonus", 7).param("y", 1));
        assertThat(goblin.get(HEALTH)).isEqualTo(93);
        mistake(() -> effects.apply("Hit", with("X", 1)), "'x'");
    }

    @Test
    void theParamsOfFollowUpsCountEvenIfTheyAreDefinedLater() {
        define(hit("Hit", "Amount").followUps(Effect.FollowUp.APPLIED, "Echo"));
        mistake(() -> effects.apply("Hit", with("Amuont", 1)), "'Amount'");
        define(hit("Echo", "Amount2").followUps(Effect.FollowUp.APPLIED, "Bleed"));
        define(hit("Bleed", "Wound"));

        effects.apply("Hit", with("Amount", 1).param("Amount2", 2));
        assertThat(goblin.get(HEALTH)).isEqualTo(100 - 1 - 2 - 10);
        mistake(() -> effects.apply("Hit", with("Wuond", 1)), "'Wound'");
    }

    @Test
    void writingANearMissOnAnActiveEffectIsAMistake() {
        ActiveEffect ward = start(lasting("Ward").params(Params.of("Charges", 2)));
        mistake(() -> ward.setParam("Charge", 1), "effect 'Ward'", "'Charges'");
        ward.setParam("Absorbed", 3);
        assertThat(ward.params().toMap()).isEqualTo(Map.of("Charges", 2.0, "Absorbed", 3.0));
    }

    @Test
    void aReloadMayDeclareWhatWasANearMiss() {
        define(hit("Hit", "Amount"));
        effects.apply("Hit", with("Amount", 1));
        game.redefine(hit("Hit", "Amounts").build());
        mistake(() -> effects.apply("Hit", with("Amount", 1)), "'Amounts'");
    }

    @Test
    void anAbilityDeclaresThoseOfItsMagnitudesAndItsEffects() {
        define(hit("Toll", "Amount1"));
        define(hit("Tithe", "Amount2"));
        Abilities abilities =
                grant(Ability.named("Pact").cost(MANA, Magnitude.param("Price")).effects("Toll", "Tithe"));
        mistake(() -> abilities.activate("Pact", null, Params.of("Prise", 1)), "ability 'Pact'", "'Price'");
        mistake(() -> abilities.canActivate("Pact", null, Params.of("amount2", 1)), "'Amount2'");

        abilities.activate("Pact", null, Params.of(Map.of("Price", 5, "Amount1", 1, "Amount2", 2)));
        assertThat(hero.get(MANA)).isEqualTo(45);
        assertThat(hero.get(HEALTH)).isEqualTo(97);
    }

    @Test
    void anEventIsCheckedAgainstAllThatItTriggersBeforeAnythingHearsIt() {
        define(hit("Toll", "Amount1"));
        define(hit("Tithe", "Amount2"));
        grant(Ability.named("First").trigger("Fire").effects("Toll"));
        grant(Ability.named("Second").trigger("Fire").effects("Tithe"));
        hear(SentEvent.class);
        mistake(() -> hero.send("Fire", null, Params.of("Amuont2", 1)), "'Amount2'");
        assertThat(log).isEmpty();

        hero.send("Fire", null, Params.of(Map.of("Amount1", 1, "Amount2", 2)));
        assertThat(hero.get(HEALTH)).isEqualTo(97);
    }
}

package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityBuilder;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.ability.Run;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Snapshot;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an ability costs, when that is paid, and how its charges come back. */
class PricesTest extends Fixture {
    private final Abilities abilities = Abilities.of(hero);

    /** Its timeline is two seconds long, and haste ends it after half a second. */
    private AbilityBuilder hasted() {
        return Ability.named("Cast")
                .duration(Magnitude.of(in -> 0.5))
                .cost(MANA, 30)
                .cooldown(20)
                .commitAt(1.5)
                .timeline(1, run -> log.add("before at " + world.time()))
                .timeline(1.5, run -> log.add("with"))
                .timeline(2, run -> log.add("after"));
    }

    private AbilityBuilder dash(int charges) {
        return Ability.named("Dash")
                .charges(charges)
                .cooldown(Magnitude.of(in -> in.source().get(ATTACK)));
    }

    private void spendAll() {
        while (abilities.activate("Dash").ok()) {
            log.add("dash");
        }
    }

    /** When each charge comes back. */
    private List<Double> refills(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    int had = abilities.charges("Dash");
                    world.advanceUntil(() -> abilities.charges("Dash") > had, 1000);
                    return world.time();
                })
                .toList();
    }

    @Test
    void aComputedLengthThatEndsEarlyCommitsAndStepsAtItsEndInOrder() {
        grant(hasted().period(0.5).tick(run -> log.add("tick")).timeline(0.5, run -> log.add("due")))
                .activate("Cast");
        hear(AttributeEvent.class, AbilityEvent.class);
        world.advance(5);
        assertThat(log).containsExactly("tick", "due", "before at 0.5", "Mana 50>20", "with", "after", "Cast ENDED");
        assertThat(abilities.cooldown("Cast")).isEqualTo(15.5);
    }

    @Test
    void aRunThatCannotPayAtItsEndIsCancelledBeforeItsLaterSteps() {
        grant(hasted()).activate("Cast");
        hero.setBase(MANA, 29);
        hear(AbilityEvent.class);
        world.advance(5);
        assertThat(log).containsExactly("before at 0.5", "Cast CANCELLED");
        assertThat(abilities.cooldown("Cast")).isZero();
    }

    @Test
    void aCommitAfterTheLastStepIsPaidToo() {
        grant(hasted().commitAt(3)).activate("Cast");
        world.advance(0.5);
        assertThat(hero.get(MANA)).isEqualTo(20);
    }

    @Test
    void aRunThatItsCodeEndsOrThatIsCancelledStaysFree() {
        grant(hasted().timeline(1, Run::end)).activate("Cast");
        world.advance(5);
        abilities.activate("Cast");
        abilities.cancel("Cast");
        assertThat(log).containsExactly("before at 0.5");
        assertThat(hero.get(MANA)).isEqualTo(50);
    }

    @Test
    void aRunThatAReloadShortensStillPays() {
        grant(Ability.named("Cast").cost(MANA, 30).commitAt(2).timeline(2, run -> {}))
                .activate("Cast");
        game.redefine(Ability.named("Cast")
                .cost(MANA, 30)
                .commitAt(1)
                .timeline(1, run -> {})
                .build());
        world.advance(5);
        assertThat(hero.get(MANA)).isEqualTo(20);
    }

    @Test
    void gainsThatAddUpToACostPayItAndLeaveNothingBelowZero() {
        double[] cost = {0};
        grant(Ability.named("Spark").cost(MANA, Magnitude.of(in -> cost[0])));
        SplittableRandom dice = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            int gains = dice.nextInt(1, 300);
            int hundredths = dice.nextInt(1, 5000);
            hero.setBase(MANA, 0);
            for (int gain = 0; gain < gains; gain++) {
                hero.setBase(MANA, hero.base(MANA) + hundredths / 100.0);
            }
            cost[0] = gains * hundredths / 100.0;
            assertThat(abilities.activate("Spark").reasons()).isEmpty();
            assertThat(hero.base(MANA)).isBetween(0.0, 1e-9);
        }
    }

    @Test
    void dustDoesNotKeepACostFromReachingAMinimum() {
        AttributeSet blood = game.define(AttributeSet.named("Blood")
                .with("Mana", AttributeOptions.base(0.3).min(0.2))
                .build());
        Entity monk = world.spawn(
                blood, game.define(Ability.named("Bleed").cost(MANA, 0.1).build()));
        assertThat(Abilities.of(monk).activate("Bleed").ok()).isTrue();
        assertThat(monk.base(MANA)).isEqualTo(0.2);
    }

    @ParameterizedTest
    @CsvSource({"0.9999999, 1", "999999999.99, 1e9", "999999999999, 1e12", "0, 1e-9"})
    void aRealShortfallIsRefusedHoweverSmall(double has, double cost) {
        hero.setBase(MANA, has);
        assertThat(reasons(grant(Ability.named("Buy").cost(MANA, cost)).activate("Buy")))
                .containsExactly(Reason.Kind.COST);
    }

    @Test
    void aRefusalExplainsWhyABuffDoesNotPay() {
        hero.setBase(MANA, 10);
        grant(Ability.named("Bolt").cost(MANA, 30));
        assertThat(abilities.activate("Bolt").reasons().get(0).message())
                .isEqualTo("Bolt costs 30 Mana, and hero has 10.");
        Effects.of(hero).apply(define(lasting("Clarity", Modifier.add(MANA, 50))));
        assertThat(abilities.activate("Bolt").reasons().get(0).message())
                .isEqualTo("Bolt costs 30 Mana, and hero has 10: a cost is paid from the base value, not from the 60"
                        + " that modifiers make of it.");
    }

    @Test
    void eachRechargeTakesTheCooldownAsItStandsWhenItStarts() {
        grant(dash(3));
        spendAll();
        Effects.of(hero).apply(define(lasting("Haste", Modifier.add(ATTACK, -6)).duration(14)));
        assertThat(refills(3)).containsExactly(10.0, 14.0, 24.0);
    }

    @Test
    void aRechargeReadsTheLastUseAndThePresentLevelAfterARestoreToo() {
        grant(Ability.named("Dash")
                .charges(2)
                .cooldown(Magnitude.of(
                        in -> in.level() * (in.params().get("Far") + in.target().get(ARMOR)))));
        goblin.setBase(ARMOR, 3);
        abilities.activate("Dash", goblin, Params.of("Far", 1));
        abilities.activate("Dash", goblin, Params.of("Far", 2));
        abilities.grant("Dash", 10);
        goblin.destroy();
        Snapshot spent = world.snapshot();
        assertThat(refills(2)).containsExactly(4.0, 54.0);
        world.restore(spent);
        assertThat(refills(2)).containsExactly(4.0, 54.0);
    }

    @Test
    void rechargesOfOneInstantDrawInTheSameOrderAfterARestore() {
        Magnitude lucky =
                Magnitude.of(in -> world.time() == 0 ? 1 : 1 + in.random().next("luck"));
        for (String name : List.of("Zip", "Dash")) {
            game.define(Ability.named(name).charges(2).cooldown(lucky).build());
            for (Entity entity : List.of(goblin, hero)) {
                Abilities.of(entity).grant(name);
                Abilities.of(entity).activate(name);
                Abilities.of(entity).activate(name);
            }
        }
        Snapshot spent = world.snapshot();
        world.advance(1);
        String straight = world.hash();
        world.restore(spent);
        world.advance(1);
        assertThat(world.hash()).isEqualTo(straight);
    }

    @Test
    void aRechargeThatFailsTakesTheLastLengthAndOneOfNoLengthIsOverAtOnce() {
        List<String> errors = errors();
        grant(Ability.named("Dash")
                .charges(4)
                .cooldown(Magnitude.of(in -> world.time() == 0 ? 3 : world.time() == 3 ? boom() : 0)));
        spendAll();
        assertThat(refills(2)).containsExactly(3.0, 6.0);
        assertThat(abilities.charges("Dash")).isEqualTo(4);
        assertThat(errors).singleElement().asString().contains("Dash", "boom");
    }

    @Test
    void aRechargeTakesTheCooldownThatAReloadBrought() {
        grant(Ability.named("Dash").charges(2).cooldown(10));
        spendAll();
        game.redefine(Ability.named("Dash").charges(2).cooldown(1).build());
        assertThat(refills(2)).containsExactly(10.0, 11.0);
    }

    @Test
    void setCooldownHoldsBackAReadyAbilityEvenWithNoCooldownOfItsOwn() {
        grant(Ability.named("Dash")).setCooldown("Dash", 5);
        world.restore(world.snapshot());
        assertThat(abilities.cooldown("Dash")).isEqualTo(5);
        assertThat(reasons(abilities.activate("Dash"))).containsExactly(Reason.Kind.COOLDOWN);
        assertThat(refills(1)).containsExactly(5.0);
        abilities.setCooldown("Dash", 0);
        assertThat(abilities.activate("Dash").ok()).isTrue();
    }

    @Test
    void setCooldownSpendsOneOfSeveralChargesAndTheNextTakesItsOwnLength() {
        grant(dash(2)).setCooldown("Dash", 3);
        spendAll();
        assertThat(log).hasSize(1);
        assertThat(refills(2)).containsExactly(3.0, 13.0);
    }

    @Test
    void setCooldownLeavesSharedCooldownsAlone() {
        grant(Ability.named("Dash").sharedCooldown("Glow", Magnitude.of(2)));
        grant(Ability.named("Jab").sharedCooldown("Glow", Magnitude.of(2))).setCooldown("Dash", 5);
        assertThat(abilities.activate("Jab").ok()).isTrue();
        assertThat(abilities.cooldown("Dash")).isEqualTo(5);
        abilities.setCooldown("Dash", 0);
        assertThat(abilities.cooldown("Dash")).isEqualTo(2);
    }
}

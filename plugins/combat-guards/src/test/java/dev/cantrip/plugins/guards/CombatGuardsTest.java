package dev.cantrip.plugins.guards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.plugin.CalculationExtension;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Guard;
import dev.cantrip.world.GuardInputs;
import dev.cantrip.world.Params;
import dev.cantrip.world.Trait;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CombatGuardsTest {
    private static final AttributeSet VITALS = AttributeSet.named("Vitals")
            .with("Health", 200)
            .with("MaxHealth", 200)
            .with("Armor", 0)
            .with("Result", 0)
            .build();

    @AutoClose
    private final Game game = Game.with(VITALS);

    private Entity with(String attribute, double value) {
        return game.world().spawn(VITALS, Trait.value(attribute, value));
    }

    private static GuardInputs asking(Entity self, Entity other, Params params) {
        return new GuardInputs(self, other, null, params, 0);
    }

    private double calculate(CalculationExtension calculation, Entity target, String param, double value) {
        Effect measure = game.define(Effect.named("Measure")
                .modifiers(Modifier.add(VITALS.attribute("Result"), Magnitude.of(calculation::calculate)))
                .build());
        Effects.of(target).apply(measure, SpecOptions.from(with("Health", 1)).param(param, value));
        return target.get("Result");
    }

    @ParameterizedTest
    @CsvSource({
        "49, Limit, 50, true, false",
        "50, Limit, 50, false, false",
        "51, Limit, 50, false, true",
        "49, Fraction, 0.25, true, false",
        "50, Fraction, 0.25, false, false",
        "51, Fraction, 0.25, false, true"
    })
    void healthIsHeldAgainstALimitOrAFraction(double health, String param, double value, boolean below, boolean above) {
        Entity subject = with("Health", health);
        Entity bystander = with("Health", below ? 200 : 0);
        Params params = Params.of(param, value);
        assertThat(new HealthBelow().test(asking(subject, bystander, params))).isEqualTo(below);
        assertThat(new HealthAbove().test(asking(subject, bystander, params))).isEqualTo(above);
        assertThat(new OtherHealthBelow().test(asking(bystander, subject, params)))
                .isEqualTo(below);
    }

    @Test
    void withNoOtherPartyItsHealthIsNotBelow() {
        assertThat(new OtherHealthBelow().test(asking(with("Health", 0), null, Params.of("Limit", 50))))
                .isFalse();
    }

    @Test
    void aThresholdIsGivenOneWay() {
        Entity entity = with("Health", 1);
        assertThatThrownBy(() -> new HealthBelow().test(asking(entity, null, Params.none())))
                .hasMessageContainingAll("'Limit'", "'Fraction'", "neither");
        Params both = Params.of("Limit", 1).with("Fraction", 1);
        assertThatThrownBy(() -> new HealthBelow().test(asking(entity, null, both)))
                .hasMessageContaining("both");
    }

    @ParameterizedTest
    @CsvSource({"1.999, false", "2, true", "3, true"})
    void inStateForTakesOverFromInStateUnderAtTheMomentItsSecondsHavePassed(double elapsed, boolean holds) {
        GuardInputs in = new GuardInputs(with("Health", 1), null, null, Params.of("Seconds", 2), elapsed);
        assertThat(new InStateFor().test(in)).isEqualTo(holds);
        assertThat(new InStateUnder().test(in)).isEqualTo(!holds);
    }

    @Test
    void secondsThatAreNoWholeNumberOfFlicksHavePassedOnceTheWorldHasAdvancedByThem() {
        game.world().advance(10.0 / 13);
        Params params = Params.of("Seconds", 10.0 / 13);
        GuardInputs in = new GuardInputs(
                with("Health", 1), null, null, params, game.world().time());
        assertThat(new InStateFor().test(in)).isTrue();
        assertThat(new InStateUnder().test(in)).isFalse();
    }

    @Test
    void aMachineHuntsOnceItHasRestedForASecondIfItsTargetLives() {
        game.define(Guard.named("hasTarget").tests(new HasTarget()::test));
        game.define(Guard.named("inStateFor").tests(new InStateFor()::test));
        Transition whenRested = Transition.to("Hunting")
                .guard(Condition.of("hasTarget"))
                .guard(Condition.of("inStateFor", Params.of("Seconds", 1)));
        Machine mind = game.define(Machine.named("Mind")
                .states(State.named("Resting").always(whenRested), State.named("Hunting"))
                .build());
        Entity hunter = game.world().spawn(mind);
        Entity bereft = game.world().spawn(mind);
        Entity gone = with("Health", 1);
        hunter.setLink("target", bereft);
        bereft.setLink("target", gone);
        gone.destroy();

        game.world().frames().run(59);
        assertThat(Machines.of(hunter).state("Mind")).isEqualTo("Resting");
        game.world().frames().run(1);
        assertThat(Machines.of(hunter).state("Mind")).isEqualTo("Hunting");
        assertThat(Machines.of(bereft).state("Mind")).isEqualTo("Resting");
    }

    @ParameterizedTest
    @CsvSource({"42, 70.4225", "122.3, 44.9843", "-15, 113.0435", "0, 100"})
    void armorMitigatesAHundredDamage(double armor, double expected) {
        assertThat(calculate(new ArmorMitigated(), with("Armor", armor), "Damage", 100))
                .isCloseTo(expected, within(5e-5));
    }

    @ParameterizedTest
    @CsvSource({"80, 30", "200, 0", "250, 0"})
    void aQuarterOfMissingHealth(double health, double expected) {
        assertThat(calculate(new MissingHealth(), with("Health", health), "Fraction", 0.25))
                .isEqualTo(expected);
    }

    @Test
    void aQuarterOfMaxHealth() {
        assertThat(calculate(new PercentOfMaxHealth(), with("MaxHealth", 300), "Fraction", 0.25))
                .isEqualTo(75);
    }
}

package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.state.Machine;
import dev.cantrip.state.Machines;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What clients see and predict of speeds, computed charges, time scales and clocks. A frame is 0.02 s. */
class OwnTimeTest {
    private final Table table = new Table();
    private final Table.Visitor ann;
    private final Table.Visitor bob;
    private final Entity real;
    private final Abilities served;
    private final Abilities shown;

    OwnTimeTest() {
        define(table.game);
        ann = join("ann");
        bob = join("bob");
        real = table.entity("ann");
        served = Abilities.of(real);
        shown = Abilities.of(ann.me());
        List.of("Beam", "Fluke", "Blink", "Wish", "Bash", "Guard").forEach(served::grant);
        table.step(1);
    }

    private static void define(Game game) {
        game.load(Source.named("timing")
                .tags("Turn")
                .add(
                        Ability.named("Beam")
                                .speed(Magnitude.source(Rules.SPEED).coefficient(0.2))
                                .duration(4)
                                .cooldown(6)
                                .build(),
                        Ability.named("Fluke")
                                .speed(Magnitude.source(Rules.LUCK).coefficient(2))
                                .duration(4)
                                .build(),
                        Ability.named("Blink")
                                .charges(Magnitude.source(Rules.GOLD))
                                .cooldown(10)
                                .build(),
                        Ability.named("Wish")
                                .charges(Magnitude.source(Rules.LUCK))
                                .cooldown(10)
                                .build(),
                        Ability.named("Bash").clock("Turn").cooldown(1.5).build(),
                        Effect.named("Ward")
                                .duration(4)
                                .modifiers(Modifier.add(Rules.SPEED, 5))
                                .build(),
                        Effect.named("Stance").clock("Turn").duration(2.5).build(),
                        Ability.named("Guard")
                                .effects("Ward", "Stance")
                                .duration(60)
                                .build(),
                        Machine.named("Lamp")
                                .states(State.named("Dark").after(1, Transition.to("Lit")), State.named("Lit"))
                                .build()));
    }

    private Table.Visitor join(String name) {
        Table.Visitor visitor = table.connect(name, NetOptions.defaults(), OwnTimeTest::define);
        table.step(1);
        return visitor;
    }

    private double remaining(String ability) {
        return shown.run(ability).orElseThrow().remaining();
    }

    @Test
    void everyoneSeesATimeScaleAndStatesByIt() {
        table.step(50);
        Machines.of(real).add("Lamp");
        // Its own time is now ahead of the world's.
        real.setTimeScale(4);
        table.step(25);
        Table.Visitor late = join("cat");
        real.setTimeScale(0);
        table.step(100);

        for (Table.Visitor visitor : List.of(ann, bob, late)) {
            Entity seen = visitor.entity("ann");
            assertThat(seen.timeScale()).isZero();
            assertThat(Machines.of(seen).elapsed("Lamp", "Lit")).hasValue(1.08);
        }
        assertThatThrownBy(() -> ann.me().setTimeScale(2)).hasMessageContaining("Only the server");
    }

    @Test
    void runsAndCooldownsRunDownByTheScaleWhileNothingIsSent() {
        real.setTimeScale(0.5);
        table.step(50);
        served.activate("Beam");
        table.step(1);
        int sent = ann.down.sent.size();
        table.step(24);

        assertThat(ann.down.sent).hasSize(sent);
        assertThat(shown.run("Beam").orElseThrow().elapsed()).isEqualTo(0.25);
        assertThat(remaining("Beam")).isEqualTo(1.75);
        assertThat(shown.cooldown("Beam")).isEqualTo(5.75);

        served.run("Beam").orElseThrow().delay(1);
        served.reduceCooldown("Beam", 2);
        table.step(25);
        assertThat(remaining("Beam")).isEqualTo(2.5);
        assertThat(shown.cooldown("Beam")).isEqualTo(3.5);
    }

    @Test
    void aRestoreTakesATimeScaleBack() {
        Snapshot start = table.world.snapshot();
        real.setTimeScale(3);
        table.step(10);
        table.world.restore(start);
        served.activate("Beam");
        table.step(25);
        assertThat(ann.me().timeScale()).isEqualTo(1);
        assertThat(Abilities.of(ann.me()).cooldown("Beam")).isEqualTo(5.5);
    }

    @Test
    void aPredictionHasItsSpeedAndStandsStillInTheEntitysOwnTime() {
        real.setTimeScale(3);
        table.step(50);
        ann.lag(5);
        ann.activate("Beam");
        table.step(4);
        assertThat(remaining("Beam")).isEqualTo(2);
        assertThat(shown.cooldown("Beam")).isEqualTo(6);
        assertThat(ann.me().timeScale()).isEqualTo(3);

        table.step(8);
        assertThat(ann.client.pending()).isZero();
        // The client is five frames behind, which is 0.3 of the entity's seconds.
        assertThat(remaining("Beam")).isCloseTo(served.run("Beam").orElseThrow().remaining() + 0.3, within(0.07));
    }

    @Test
    void aSpeedThatTheClientCannotWorkOutLeavesTheEndToTheServer() {
        ann.activate("Fluke");
        assertThat(remaining("Fluke")).isInfinite();
        table.step(1);
        assertThat(remaining("Fluke")).isEqualTo(1.98);
    }

    @Test
    void aCooldownThatAFastEntityWillHaveFinishedDoesNotHoldARequestBack() {
        ann.lag(5);
        ann.activate("Beam");
        table.step(12);
        served.cancel("Beam");
        real.setTimeScale(10);
        served.setCooldown("Beam", 1.5);
        table.step(6);

        assertThat(shown.cooldown("Beam")).isGreaterThan(1);
        ann.activate("Beam");
        table.step(12);
        assertThat(ann.answers).extracting(answer -> answer.outcome().ok()).containsExactly(true, true);
    }

    @Test
    void computedChargesArePredictedWhileTheyLast() {
        real.setBase(Rules.GOLD, 2);
        table.step(1);
        ann.lag(5);
        ann.activate("Blink");
        assertThat(shown.charges("Blink")).isEqualTo(1);
        ann.activate("Blink");
        ann.activate("Blink");
        assertThat(shown.charges("Blink")).isZero();
        assertThat(shown.cooldown("Blink")).isEqualTo(10);

        table.step(12);
        assertThat(ann.answers).extracting(answer -> answer.outcome().ok()).containsExactly(true, true, false);
        real.setBase(Rules.GOLD, 3);
        table.step(6);
        assertThat(shown.charges("Blink")).isEqualTo(1);
    }

    @Test
    void chargesThatReadAHiddenValueAreLeftToTheServer() {
        assertThat(ann.activate("Wish").ok()).isTrue();
        table.step(1);
        assertThat(served.charges("Wish")).isZero();
        assertThatThrownBy(() -> shown.charges("Wish"))
                .hasMessage("Only the server can work out the charges of Wish on ann.");
        assertThat(Abilities.of(bob.entity("ann")).cooldown("Blink")).isZero();
    }

    @Test
    void aCooldownWithAClockIsPredictedAndShownInEvents() {
        ann.activate("Bash");
        assertThat(shown.cooldown("Bash")).isEqualTo(2);
        table.step(200);
        assertThat(shown.cooldown("Bash")).isEqualTo(2);
        real.send("Turn");
        table.step(1);
        assertThat(shown.cooldown("Bash")).isEqualTo(1);
        real.sendAfter(0.1, "Turn", null, Params.none());
        table.step(5);
        assertThat(shown.cooldown("Bash")).isZero();
    }

    private List<Double> effectsLeft() {
        return Effects.of(ann.me()).active().stream()
                .map(ActiveEffect::remaining)
                .toList();
    }

    @Test
    void effectsRunDownByTheScaleOrByEvents() {
        real.setTimeScale(2);
        table.step(50);
        Effects.of(real).apply("Ward");
        Effects.of(real).apply("Stance");
        table.step(25);
        assertThat(effectsLeft()).containsExactly(3.0, 3.0);

        real.setTimeScale(0);
        real.send("Turn");
        table.step(200);
        assertThat(effectsLeft()).containsExactly(3.0, 2.0);

        real.setTimeScale(3);
        table.step(50);
        assertThat(effectsLeft()).containsExactly(2.0);
        real.send("Turn");
        table.step(1);
        real.send("Turn");
        table.step(1);
        assertThat(ann.heard(EffectEvent.class))
                .extracting(event -> event.effect() + " " + event.change())
                .containsExactly("Ward APPLIED", "Stance APPLIED", "Ward EXPIRED", "Stance EXPIRED");
    }

    @Test
    void predictedEffectsHaveTheirWholeDurationInEitherTime() {
        real.setTimeScale(0.25);
        table.step(50);
        ann.lag(5);
        ann.activate("Guard");
        table.step(4);
        assertThat(effectsLeft()).containsExactly(4.0, 3.0);
        assertThat(ann.me().get(Rules.SPEED)).isEqualTo(15);
        table.step(8);
        assertThat(ann.client.pending()).isZero();
        assertThat(ann.values("Speed")).containsExactly(15.0);
        assertThat(effectsLeft()).last().isEqualTo(3.0);
    }

    @Test
    void aDelayedApplicationShowsOnlyOnceItIsDue() {
        Effects.of(real).applyAfter(0.5, "Ward", SpecOptions.DEFAULT);
        table.step(24);
        assertThat(effectsLeft()).isEmpty();
        table.step(1);
        assertThat(effectsLeft()).containsExactly(4.0);
        assertThat(bob.entity("ann").get(Rules.SPEED)).isEqualTo(15);
    }

    @Test
    void aClientCannotDelayOrReduceAnything() {
        served.activate("Beam");
        table.step(1);
        assertThatThrownBy(() -> shown.run("Beam").orElseThrow().delay(1)).hasMessageContaining("Only the server");
        assertThatThrownBy(() -> shown.reduceCooldown("Beam", 1)).hasMessageContaining("Only the server");
        assertThat(ann.me().sendAfter(1, "Turn", null, Params.none()).reasons())
                .extracting(Reason::kind)
                .containsExactly(Reason.Kind.AUTHORITY);
    }
}

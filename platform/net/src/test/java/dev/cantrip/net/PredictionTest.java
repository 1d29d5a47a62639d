package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputEvent;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each way takes five frames, so an answer is in after ten. */
class PredictionTest {
    private final Table table = new Table();
    private final Table.Visitor bob = table.join("bob");
    private final Table.Visitor ann = table.join("ann");
    private final Entity real = table.entity("ann");

    PredictionTest() {
        ann.lag(5);
    }

    private void settle() {
        table.step(12);
        assertThat(ann.client.pending()).isZero();
    }

    private void arrange(Runnable change) {
        change.run();
        table.step(6);
        ann.events.clear();
    }

    private List<String> answers() {
        return ann.answers.stream()
                .map(answer -> answer.ability() + " " + answer.outcome())
                .toList();
    }

    private void assertDashing() {
        assertThat(ann.values("Mana")).containsExactly(90.0);
        assertThat(ann.values("Speed")).containsExactly(20.0);
        assertThat(ann.me().count("State.Dashing")).isEqualTo(1);
        assertThat(ann.heard(TagEvent.class))
                .extracting(event -> event.tag().name())
                .containsExactly("State.Dashing", "State");
        assertThat(ann.cues()).containsExactly("Cue.Wind ADDED", "Cue.Trail ADDED");
        assertThat(ann.heard(EffectEvent.class))
                .extracting(EffectEvent::change)
                .containsExactly(EffectEvent.Change.APPLIED);
        assertThat(ann.heard(AbilityEvent.class))
                .extracting(AbilityEvent::change)
                .containsExactly(AbilityEvent.Change.ACTIVATED);
        assertThat(Abilities.of(ann.me()).running()).hasSize(1);
    }

    @Test
    void everyDeclaredPartShowsAtOnceAndNothingHappensTwice() {
        assertThat(ann.activate("Dash").ok()).isTrue();
        assertDashing();
        assertThat(Abilities.of(ann.me()).cooldown("Dash")).isEqualTo(2);
        assertThat(real.get("Mana")).isEqualTo(100);
        List<ActiveEffect> predicted = Effects.of(ann.me()).active();
        settle();

        assertDashing();
        assertThat(Effects.of(ann.me()).active()).isEqualTo(predicted);
        assertThat(answers()).containsExactly("Dash ok");
        assertThat(bob.cues()).containsExactly("Cue.Wind ADDED", "Cue.Trail ADDED");
    }

    @Test
    void onRejectionItAllGoesWithTheServersReasons() {
        ann.activate("Dash");
        real.setBase("Mana", 4);
        real.addTag("State.Stunned");
        settle();

        assertThat(answers())
                .containsExactly(
                        "Dash refused: Dash costs 10 Mana, and ann has 4. Dash is cancelled by State.Stunned, and ann has State.Stunned.");
        assertThat(ann.cues())
                .containsExactly("Cue.Wind ADDED", "Cue.Trail ADDED", "Cue.Wind REMOVED", "Cue.Trail REMOVED");
        assertThat(ann.heard(AbilityEvent.class))
                .extracting(AbilityEvent::change)
                .containsExactly(AbilityEvent.Change.ACTIVATED, AbilityEvent.Change.REFUSED);
        assertThat(ann.values("Speed")).containsExactly(20.0, 10.0);
        assertThat(Sight.of(ann.world, "ann", false, false)).isEqualTo(Sight.of(table.world, "ann", false, false));
        assertThat(Abilities.of(ann.me()).cooldown("Dash")).isZero();
    }

    @Test
    void severalInFlightAddUpAndNoValueFlickers() {
        for (int i = 0; i < 3; i++) {
            Abilities.of(ann.me()).activate("Bolt", ann.entity("bob"));
            table.step(2);
        }
        assertThat(ann.client.pending()).isEqualTo(3);
        assertThat(ann.activate("Bolt").reasons()).extracting(Reason::kind).containsExactly(Reason.Kind.COST);
        assertThat(ann.values("Health")).as("its code waits for the server").isEmpty();
        settle();

        assertThat(ann.values("Mana")).containsExactly(70.0, 40.0, 10.0);
        assertThat(ann.values("Health")).containsExactly(90.0, 80.0, 70.0);
        assertThat(ann.cues()).filteredOn("Cue.Cast ADDED"::equals).hasSize(3);
        assertThat(ann.cues()).filteredOn("Cue.Cast REMOVED"::equals).hasSize(3);
        assertThat(ann.cues()).filteredOn("Cue.Hit EXECUTED"::equals).hasSize(3);
    }

    @Test
    void rejectingOneLeavesTheNextInPlace() {
        ann.activate("Bolt");
        Abilities.of(real).revoke("Bolt");
        table.step(2);
        ann.activate("Dash");
        settle();

        assertThat(ann.values("Mana")).containsExactly(70.0, 60.0, 90.0);
        assertThat(ann.values("Speed")).containsExactly(20.0);
    }

    @Test
    void whatIsPendingIsLaidOverEachNewRecord() {
        ann.activate("Bolt");
        real.setBase("Mana", 50);
        settle();

        assertThat(ann.values("Mana")).containsExactly(70.0, 20.0);
    }

    @Test
    void aPredictedModifierJoinsTheFormulaAsItWillOnTheServer() {
        arrange(() -> Effects.of(real).apply("Slow"));
        ann.activate("Dash");
        settle();

        // Multipliers sum: 10 × (1 − 0.5 + 1).
        assertThat(ann.values("Speed")).containsExactly(15.0);
    }

    @Test
    void aPredictedEffectStacksAndACalculatedCooldownReadsCurrentValues() {
        arrange(() -> Effects.of(real).apply("Fury", SpecOptions.DEFAULT.stacks(2)));
        ann.activate("Rage");
        assertThat(Abilities.of(ann.me()).charges("Rage")).isEqualTo(1);
        assertThat(Effects.of(ann.me()).active())
                .extracting(ActiveEffect::stacks)
                .containsExactly(3);
        settle();

        assertThat(ann.values("Speed")).containsExactly(13.0);
        assertThat(ann.cues()).isEmpty();
    }

    @Test
    void anInstantEffectIsBoundedAndItsCueIsHeardOnce() {
        arrange(() -> real.setBase("Health", 90));
        ann.activate("Mend");
        assertThat(ann.values("Health")).containsExactly(100.0);
        assertThat(Abilities.of(ann.me()).cooldown("Mend")).isEqualTo(0.5);
        table.step(4);
        Effects.of(real).apply("Heal");
        settle();

        assertThat(ann.values("Health")).containsExactly(100.0);
        assertThat(ann.cues())
                .as("its own, and the server's other one")
                .containsExactly("Cue.Heal EXECUTED", "Cue.Heal EXECUTED");
    }

    @Test
    void aConfirmedAbilityWaitsForTheServer() {
        assertThat(ann.activate("Pray").ok()).isTrue();
        assertThat(ann.events).isEmpty();
        settle();

        assertThat(ann.values("Mana")).containsExactly(95.0);
        assertThat(ann.cues()).containsExactly("Cue.Cast ADDED", "Cue.Cast REMOVED");
        assertThat(ann.heard(AbilityEvent.class))
                .extracting(AbilityEvent::change)
                .containsExactly(AbilityEvent.Change.ACTIVATED, AbilityEvent.Change.ENDED);
    }

    @Test
    void aListenerCanAskToHearAConfirmedValueThatEqualsThePredictedOne() {
        List<AttributeEvent> confirmed = new ArrayList<>();
        ann.client.onConfirmed(confirmed::add);
        ann.activate("Bolt");
        table.step(9);
        assertThat(confirmed).isEmpty();
        settle();

        assertThat(confirmed).containsExactly(new AttributeEvent(ann.me(), "Mana", 70, 70, ""));
    }

    @Test
    void aRefusalGivesNoHiddenValueAwayAndAHiddenCostIsLeftToTheServer() {
        real.setBase("Luck", 37);
        assertThat(ann.activate("Gamble").ok()).isTrue();
        settle();
        real.setBase("Luck", 60);
        ann.activate("Gamble");
        settle();

        assertThat(answers()).containsExactly("Gamble refused: ann cannot afford Gamble.", "Gamble ok");
        assertThat(ann.down.said("has 37")).isFalse();
        assertThat(ann.values("Luck")).isEmpty();
        assertThat(ann.ran).isEmpty();
    }

    @Test
    void theServersOwnParamsStayOutOfARefusal() {
        Abilities.of(real).grant("Riposte");
        real.send("Event.Noise", null, Params.of("blow", 4321));
        settle();

        assertThat(ann.heard(AbilityEvent.class).get(0).reasons())
                .extracting(Reason::message)
                .containsExactly("ann cannot afford Riposte.", "A guard of Riposte does not hold for ann.");
        assertThat(ann.down.said("4321")).isFalse();
    }

    @Test
    void aPlainKeyIsPredictedEvenWhenTappedBetweenTwoFrames() {
        ann.input().press("D");
        ann.input().release("D");
        assertDashing();
        settle();

        assertDashing();
        assertThat(answers()).containsExactly("Dash ok");
    }

    @Test
    void aKeyThatTheServerNoLongerMapsIsTakenBack() {
        ann.input().press("D");
        Input.of(table.player("ann")).contexts().pop();
        settle();

        assertThat(ann.values("Mana")).containsExactly(90.0, 100.0);
        assertThat(answers()).containsExactly("Dash refused: On the server, D did not lead to Dash.");
    }

    @Test
    void aHeldKeyAndAnAxisAreLeftToTheServer() {
        List<Vec3> looks = new ArrayList<>();
        table.game.on(InputEvent.class, event -> {
            if (event.action().equals("look") && event.phase() == InputEvent.Phase.TRIGGERED) {
                looks.add(event.value());
            }
        });
        ann.input().press("H");
        ann.input().axis("Mouse2D", 0.1, -3);
        assertThat(ann.events).isEmpty();
        table.step(20);

        assertDashing();
        assertThat(looks).containsExactly(new Vec3(0.1, -3, 0));
    }

    @Test
    void aTargetDestroyedInFlightIsARejection() {
        Abilities.of(ann.me()).activate("Bolt", ann.entity("bob"));
        table.entity("bob").destroy();
        settle();

        assertThat(answers()).containsExactly("Bolt refused: The target of Bolt was destroyed.");
        assertThat(ann.values("Mana")).containsExactly(70.0, 100.0);
    }

    @Test
    void aRequestDoesNotFollowThePlayerToAnotherEntity() {
        Entity first = ann.me();
        ann.activate("Dash");
        table.player("ann").possess(table.entity("bob"));
        settle();

        assertThat(ann.answers.get(0).outcome().reasons())
                .extracting(Reason::kind)
                .containsExactly(Reason.Kind.AUTHORITY);
        assertThat(first.get("Speed")).isEqualTo(10);
        assertThat(ann.me().get("Mana")).isEqualTo(100);
    }

    @Test
    void aSetRemovedInFlightBreaksNothing() {
        ann.activate("Dash");
        real.removeSet("Vitals");
        assertThatThrownBy(this::settle).hasMessageContaining("ann has no attribute 'Mana'");
        settle();

        assertThat(answers()).containsExactly("Dash refused: Dash failed on the server.");
        assertThat(ann.me().sets()).isEmpty();
        assertThat(ann.me().has("State.Dashing")).isFalse();
    }

    @Test
    void losingTheServerTakesBackWhatIsPending() {
        ann.activate("Dash");
        ann.up.cut = true;
        ann.down.cut = true;
        table.step(501);

        assertThat(ann.client.ended()).contains("Lost the server. It was silent for 10 s.");
        assertThat(ann.values("Mana")).containsExactly(90.0, 100.0);
        assertThat(ann.cues()).contains("Cue.Trail REMOVED");
        assertThat(ann.activate("Bolt").reasons()).extracting(Reason::kind).containsExactly(Reason.Kind.AUTHORITY);
    }

    @Test
    void aListenerCanActivateWhileItHearsOfAPrediction() {
        ann.game.on(AttributeEvent.class, event -> {
            if (event.to() == 90) {
                ann.activate("Bolt");
            }
        });
        ann.activate("Dash");
        settle();

        assertThat(ann.values("Mana")).containsExactly(90.0, 60.0);
        assertThat(answers()).containsExactly("Dash ok", "Bolt ok");
    }

    @Test
    void predictedTimersNeverJumpBack() {
        ann.activate("Dash");
        ActiveEffect haste = Effects.of(ann.me()).active().get(0);
        List<Double> cooldowns = new ArrayList<>();
        List<Double> durations = new ArrayList<>();
        for (int frame = 0; frame < 30; frame++) {
            cooldowns.add(Abilities.of(ann.me()).cooldown("Dash"));
            durations.add(haste.remaining());
            table.step(1);
        }
        assertThat(cooldowns).startsWith(2.0, 2.0, 2.0).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(durations).startsWith(5.0, 5.0, 5.0).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(cooldowns.get(29)).isBetween(1.55, 1.65);
    }

    @Test
    void aCooldownThatWillBeOverWhenTheRequestArrivesIsLeftToTheServer() {
        ann.activate("Mend");
        table.step(15);
        assertThat(ann.activate("Mend").reasons()).extracting(Reason::kind).containsExactly(Reason.Kind.COOLDOWN);
        table.step(12);
        assertThat(Abilities.of(ann.me()).cooldown("Mend")).isPositive();
        assertThat(ann.activate("Mend").ok()).isTrue();
        settle();
        assertThat(answers()).containsExactly("Mend ok", "Mend ok");
    }

    @Test
    void aRunThatWillBeOverWhenTheRequestArrivesIsLeftToTheServer() {
        ann.activate("Rage");
        table.step(15);
        assertThat(ann.activate("Rage").reasons()).extracting(Reason::kind).containsExactly(Reason.Kind.ACTIVE);
        table.step(12);
        assertThat(Abilities.of(ann.me()).running()).hasSize(1);
        assertThat(ann.activate("Rage").ok()).isTrue();
        settle();
        assertThat(answers()).containsExactly("Rage ok", "Rage ok");
    }

    @Test
    void anotherRequestInFlightMayClearTheWay() {
        arrange(() -> real.addTag("State.Stunned"));
        table.game.on(AbilityEvent.class, event -> {
            if (event.ability().equals("Pray") && event.change() == AbilityEvent.Change.ACTIVATED) {
                real.removeTag("State.Stunned");
            }
        });
        assertThat(ann.activate("Bolt").reasons()).extracting(Reason::kind).containsExactly(Reason.Kind.TAGS);
        ann.activate("Pray");
        ann.activate("Bolt");
        settle();
        assertThat(answers()).containsExactly("Pray ok", "Bolt ok");
    }

    @Test
    void keysPressedJustBeforeLeavingStillCount() {
        ann.input().press("D");
        ann.input().release("D");
        ann.client.close();
        table.step(12);
        assertThat(real.get("Mana")).isEqualTo(90);
        assertThat(table.reasons()).containsExactly("The client left.");
    }
}

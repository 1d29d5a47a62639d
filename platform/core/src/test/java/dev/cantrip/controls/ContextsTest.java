package dev.cantrip.controls;

import static dev.cantrip.controls.Rig.action;
import static dev.cantrip.controls.Rig.axis;
import static dev.cantrip.controls.Rig.context;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.input.Contexts;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Mapping;
import dev.cantrip.state.Machine;
import dev.cantrip.state.State;
import dev.cantrip.state.Transition;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Guard;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Source;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ContextsTest {
    private static Rig charging() {
        return new Rig(
                action("Shoot", InputTrigger.released()),
                context("Foot", Mapping.of("E", "Shoot").named("Fire")));
    }

    @Test
    void anActionThatLosesItsKeyIsCanceledAndNoReleaseFires() {
        List<Consumer<Rig>> losses = List.of(
                rig -> rig.input.contexts().pop(),
                rig -> rig.input.unbind("Fire"),
                rig -> rig.input.remap("Fire", "Q"));
        for (Consumer<Rig> loss : losses) {
            Rig rig = charging();
            rig.play("Shoot", "E");
            loss.accept(rig);
            assertThat(rig.play("Shoot", "E.")).isEqualTo("X -");
        }
    }

    @Test
    void flushingAndLeavingEndActionsAtOnce() {
        for (Consumer<Rig> end : List.<Consumer<Rig>>of(rig -> rig.input.flush(), rig -> rig.player.remove())) {
            Rig rig = charging();
            rig.play("Shoot", "E");
            end.accept(rig);
            assertThat(rig.heard("Shoot")).isEqualTo("SX");
            assertThat(rig.frame("Shoot")).isEqualTo("-");
        }
    }

    @Test
    void aKeyIsHiddenUnlessItsActionDoesNotConsume() {
        for (boolean consume : new boolean[] {true, false}) {
            Rig rig = new Rig(
                    action("Low"),
                    InputAction.named("High").consume(consume).build(),
                    context("Walk", Mapping.of("E", "Low")),
                    context("Car", Mapping.of("E", "High")));
            assertThat(rig.play("Low", "E")).isEqualTo(consume ? "-" : "ST");
            assertThat(rig.events.get(0).action()).isEqualTo("High");
        }
    }

    @Test
    void onATieTheLaterContextGoesFirst() {
        Rig rig = new Rig(context("A"), context("B"), context("C"));
        rig.input.contexts().pop();
        rig.input.contexts().add("C", 0);
        assertThat(rig.input.contexts().active())
                .extracting(Contexts.Entry::name)
                .containsExactly("B", "C", "A");
        assertThat(rig.input.contexts().current()).isEqualTo("B");
    }

    @Test
    void aHoldKeepsItsTimerWhileItsMappingStaysLiveEvenAcrossAReload() {
        Definition[] rules = {
            action("Use"), context("Foot", Mapping.of("E", "Use").triggers(InputTrigger.hold(0.5))), context("Map")
        };
        Rig rig = new Rig(rules);
        rig.play("Use", "E");
        rig.input.contexts().pop();
        rig.play("Use", "E");
        rig.game.load(Source.named("rules").add(rules));
        assertThat(rig.play("Use", "EE")).isEqualTo("O T");
    }

    @Test
    void aHoldSurvivesAnotherKeyBeingMappedBeforeIt() {
        InputAction use = action("Use", InputTrigger.hold(0.375));
        Rig rig = new Rig(use, context("Foot", Mapping.of("E", "Use")));
        rig.play("Use", "E");
        rig.game.load(Source.named("rules").add(use, context("Foot", Mapping.of("Q", "Use"), Mapping.of("E", "Use"))));
        assertThat(rig.play("Use", "EE")).isEqualTo("O T");
    }

    @Test
    void theMouseIsSummedForOneFrameAndAStickHolds() {
        Rig rig = new Rig(
                axis("Look"),
                axis("Move"),
                context("All", Mapping.of("Mouse2D", "Look"), Mapping.of("Gamepad_LeftY", "Move")));
        rig.input.axis("MouseX", 2);
        rig.input.axis("mouse2d", 1, 4);
        rig.input.axis("Gamepad_Left2D", 0.1, 0.7);
        rig.frame("Look");
        assertThat(rig.input.value("Look")).isEqualTo(new Vec3(3, 4, 0));
        assertThat(rig.frame("Look")).isEqualTo("C");
        assertThat(rig.input.value("Move")).isEqualTo(new Vec3(0.7, 0, 0));
    }

    @Test
    void highestTakesTheLargestSizeOfEachComponent() {
        Rig rig = new Rig(
                InputAction.named("Move")
                        .type(InputAction.Type.AXIS1D)
                        .accumulateHighest()
                        .build(),
                context("All", Mapping.of("W", "Move"), Mapping.of("W", "Move").modifiers(InputModifier.scale(-3))));
        rig.play("Move", "W");
        assertThat(rig.input.value("Move").x()).isEqualTo(-3);
    }

    @Test
    void aBooleanSendsOnceAndAnAxisEachFrame() {
        for (InputAction.Type type : List.of(InputAction.Type.BOOLEAN, InputAction.Type.AXIS2D)) {
            Rig rig = new Rig(
                    InputAction.named("Use").type(type).send("Input.Use").build(),
                    context("All", Mapping.of("E", "Use")));
            rig.player.possess(rig.world.spawn());
            List<Double> sent = new ArrayList<>();
            rig.game.on(SentEvent.class, event -> sent.add(event.params().get("x")));
            rig.play("Use", "EEE.");
            assertThat(sent).isEqualTo(Collections.nCopies(type == InputAction.Type.BOOLEAN ? 1 : 3, 1.0));
        }
    }

    @Test
    void anIdlePlayerNeedsNoFrames() {
        Rig rig = charging();
        rig.play("Shoot", "E...");
        assertThat(rig.world.scheduler().isIdle()).isTrue();
    }

    @Test
    void mistakesNameWhatWasMeant() {
        Input input = charging().input;
        assertThatThrownBy(() -> input.press("Space")).hasMessageContaining("'SpaceBar'");
        assertThatThrownBy(() -> input.press("1")).hasMessageContaining("'One'");
        assertThatThrownBy(() -> input.press("MouseX")).hasMessageContaining("is an axis");
        assertThatThrownBy(() -> input.axis("E", 1)).hasMessageContaining("is a button");
        assertThatThrownBy(() -> input.axis("MouseX", Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> input.remap("Fier", "Q")).hasMessageContaining("'Fire'");
        assertThatThrownBy(() -> input.value("Shot")).hasMessageContaining("'Shoot'");
    }

    @Test
    void anExplanationFollowsAKeyOverTheFramesItTakes() {
        Machine chores = Machine.named("Chores")
                .states(
                        State.named("Idle")
                                .on("Input.Use", Transition.to("Busy").guard(Condition.of("rested"))),
                        State.named("Busy"))
                .build();
        Rig rig = new Rig(
                chores,
                Guard.named("rested").tests(in -> false),
                action("Talk"),
                InputAction.named("Use")
                        .triggers(InputTrigger.hold(0.25))
                        .send("Input.Use")
                        .build(),
                context("Walk", Mapping.of("E", "Talk")),
                context("Floor", Mapping.of("E", "Use")));
        rig.game.trace().enable(true);
        rig.player.possess(rig.world.spawn("hero", chores));
        rig.play("Use", "E");
        assertThat(Explanations.explain(rig.world))
                .contains("E → Talk: hidden by Floor", "still waiting for hold 0.25s");
        rig.play("Use", "E.");
        assertThat(Explanations.explain(rig.world))
                .containsSubsequence(
                        "hidden by Floor", "triggered", "Input.Use", "guard 'rested'", "stays in Idle", "completed");
    }
}

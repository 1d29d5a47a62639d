package dev.cantrip.controls;

import static dev.cantrip.controls.Rig.action;
import static dev.cantrip.controls.Rig.axis;
import static dev.cantrip.controls.Rig.context;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.cantrip.attribute.Curve;
import dev.cantrip.input.InputEvent;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Mapping;
import dev.cantrip.input.TriggerInputs;
import dev.cantrip.input.TriggerState;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Vec3;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TriggersTest {
    static Stream<Arguments> patterns() {
        return Stream.of(
                arguments(InputTrigger.down(), "EE..", "ST T C -"),
                arguments(InputTrigger.pressed(), "EEE.", "ST C - -"),
                arguments(InputTrigger.released(), "EEE..", "S O O T C"),
                arguments(InputTrigger.hold(0.5), "EEEEE.", "S O O T T C"),
                arguments(InputTrigger.hold(0.25, true), "EEEE.", "S T C - -"),
                arguments(InputTrigger.holdAndRelease(0.375), "EEE..EE.", "S O O T C S O X"),
                arguments(InputTrigger.tap(0.2), "E..EEE.", "S T C S X - -"),
                arguments(InputTrigger.repeatedTap(2), "E.EE.", "S O O X -"),
                arguments(InputTrigger.repeatedTap(2, 0.25), "E...E.", "S O O O O T"),
                arguments(InputTrigger.repeatedTap(2, 0.25), "E....", "S O O O X"),
                arguments(InputTrigger.pulse(0.25, false, 2), "EEEEEE", "S T O T C -"),
                arguments(InputTrigger.pulse(0.25, true, 2), "EEE.E", "ST T C - ST"));
    }

    @ParameterizedTest
    @MethodSource("patterns")
    void aTriggerActsAlikeOnAMappingAndOnItsAction(InputTrigger trigger, String pattern, String events) {
        assertThat(new Rig(action("Use"), context("Only", Mapping.of("E", "Use").triggers(trigger)))
                        .play("Use", pattern))
                .isEqualTo(events);
        assertThat(new Rig(action("Use", trigger), context("Only", Mapping.of("E", "Use"))).play("Use", pattern))
                .isEqualTo(events);
    }

    @Test
    void withTriggersOnBothTheLowerStateCounts() {
        Rig rig = new Rig(
                action("Use", InputTrigger.down()),
                context("Only", Mapping.of("E", "Use").triggers(InputTrigger.hold(0.25))));
        assertThat(rig.play("Use", "EE.")).isEqualTo("S T C");
    }

    private static Rig combo() {
        return new Rig(
                action("Jab"),
                action("Hook"),
                action("Kick"),
                action("Finish", InputTrigger.combo("Jab", "Hook", "Kick")),
                context(
                        "Only",
                        Mapping.of("Finish"),
                        Mapping.of("J", "Jab"),
                        Mapping.of("H", "Hook"),
                        Mapping.of("K", "Kick")));
    }

    @Test
    void aComboWantsItsStepsInOrderAndInTime() {
        assertThat(combo().play("Finish", "JHK.")).isEqualTo("S O T C");
        assertThat(combo().play("Finish", "JK")).as("out of turn").isEqualTo("S X");
        assertThat(combo().play("Finish", "JHJHK"))
                .as("its first action starts it again")
                .isEqualTo("S O O O T");
        assertThat(combo().play("Finish", "J...H")).as("the window has passed").isEqualTo("S O O O X");
    }

    @Test
    void elapsedCountsFromTheStartedFrame() {
        Rig rig = new Rig(action("Use", InputTrigger.released()), context("Only", Mapping.of("E", "Use")));
        rig.play("Use", "EE.");
        assertThat(rig.events)
                .singleElement()
                .extracting(InputEvent::elapsed, InputEvent::value)
                .containsExactly(0.25, Vec3.ZERO);
    }

    @Test
    void aCycleOfChordsIsNamed() {
        assertThatThrownBy(() -> new Rig(
                        action("A", InputTrigger.chord("B")),
                        action("B"),
                        context("Only", Mapping.of("E", "B").triggers(InputTrigger.combo("A")))))
                .hasMessageContaining("A → B → A");
    }

    @Test
    void aTriggerInJavaKeepsItsMemoryInTheWorld() {
        InputTrigger everyThird = new InputTrigger() {
            @Override
            public TriggerState update(TriggerInputs in, double[] memory) {
                return in.justReleased() && ++memory[0] % 3 == 0 ? TriggerState.TRIGGERED : TriggerState.NONE;
            }

            @Override
            public int memory() {
                return 1;
            }
        };
        Rig rig = new Rig(action("Use", everyThird), context("Only", Mapping.of("E", "Use")));
        rig.play("Use", "E.E.");
        Snapshot twice = rig.world.snapshot();
        assertThat(rig.play("Use", "E.")).isEqualTo("- ST");
        rig.world.restore(twice);
        assertThat(rig.play("Use", "E.")).isEqualTo("- ST");
    }

    private static Vec3 modified(InputModifier... modifiers) {
        Rig rig = new Rig(axis("Look", modifiers), context("Pad", Mapping.of("Gamepad_Left2D", "Look")));
        rig.input.axis("Gamepad_Left2D", -0.6, 0.8);
        rig.frame("Look");
        return rig.input.value("Look");
    }

    @Test
    void modifiersRunInOrder() {
        assertThat(modified(
                        InputModifier.swizzle("YZX"),
                        InputModifier.negate("z"),
                        InputModifier.scale(new Vec3(2, 1, 10))))
                .isEqualTo(new Vec3(1.6, 0, 6));
        assertThat(modified(InputModifier.scaleByDeltaTime())).isEqualTo(new Vec3(-0.075, 0.1, 0));
        assertThat(modified(InputModifier.curve(Curve.step(Map.of(-1, 5, 0, 0, 0.5, 7)))))
                .isEqualTo(new Vec3(5, 7, 0));
        assertThat(modified(InputModifier.exponent(2)).x()).isCloseTo(-0.36, within(1e-12));
        assertThat(modified(InputModifier.deadZone(0.5, 1.5, true)).y()).isCloseTo(0.4, within(1e-12));
        assertThat(modified(InputModifier.deadZone(0.7, 0.9, false)).toList())
                .satisfiesExactly(
                        x -> assertThat(x).isZero(),
                        y -> assertThat(y).isCloseTo(0.5, within(1e-12)),
                        z -> assertThat(z).isZero());
        assertThat(modified(InputModifier.smooth(8)).y()).isCloseTo(0.8 * (1 - 1 / Math.E), within(1e-12));
    }

    @Test
    void aModifierThatFailsGivesZeroAndNamesItsAction() {
        assertThatThrownBy(() -> modified((value, delta, memory) -> new Vec3(Double.NaN, 0, 0)))
                .hasMessageContainingAll("input action 'Look'", "NaN");
    }
}

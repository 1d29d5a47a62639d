package dev.cantrip.controls;

import static dev.cantrip.controls.Rig.action;
import static dev.cantrip.controls.Rig.context;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Mapping;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A span of so many frames is that many frames to a trigger, also where a frame is no whole number of flicks. */
class FrameRatesTest {
    private static void check(double rate, InputTrigger trigger, String pattern, String expected) {
        Rig rig = new Rig(action("Act", trigger), context("Keys", Mapping.of("A", "Act")));
        rig.world.frames().setRate(rate);
        for (int start = 0; start < 20; start++) {
            rig.play("Act", ".".repeat(5 + start % 3));
            StringBuilder triggered = new StringBuilder();
            pattern.chars()
                    .forEach(key -> triggered.append(
                            rig.play("Act", Character.toString(key)).contains("T") ? "T" : "-"));
            assertThat(triggered).as("%s at %s", trigger, rig.world.time()).hasToString(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {11, 13, 23.976, 59.94, 165})
    void triggersCountWholeFrames(double rate) {
        double three = 3 / rate;
        check(rate, InputTrigger.hold(three), "AAA", "--T");
        check(rate, InputTrigger.holdAndRelease(three), "AA.AAA.", "------T");
        check(rate, InputTrigger.tap(three), "AA.AAA.", "--T----");
        check(rate, InputTrigger.pulse(three, false, 9), "AAAAAAAAA", "--T--T--T");
        check(rate, InputTrigger.repeatedTap(2, three), "A....A.", "------T");
        check(rate, InputTrigger.repeatedTap(2, three), "A.....A.", "--------");
    }
}

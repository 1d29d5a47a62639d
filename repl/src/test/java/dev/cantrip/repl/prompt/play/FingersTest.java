package dev.cantrip.repl.prompt.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.prompt.console.Keystroke;
import dev.cantrip.repl.prompt.console.Keystroke.Motion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FingersTest {
    private final List<String> log = new ArrayList<>();

    private Fingers fingers(boolean releasesAreReported) {
        return new Fingers(releasesAreReported, "W"::equals, (key, down) -> log.add((down ? "+" : "-") + key));
    }

    private static void strike(Fingers fingers, String key, long... times) {
        for (long millis : times) {
            fingers.strike(new Keystroke(key, Motion.PRESS, false), millis);
        }
    }

    @Test
    void aMovementKeyLatchesAndAnotherIsTapped() {
        Fingers fingers = fingers(false);
        strike(fingers, "W", 1000);
        strike(fingers, "E", 2000, 2200);
        strike(fingers, "W", 3000);

        assertThat(log).containsExactly("+W", "+E", "-E", "+E", "-E", "-W");
    }

    @Test
    void aKeyThatRepeatsEndsUpHeldAndIsTappedNoMore() {
        Fingers fingers = fingers(false);
        strike(fingers, "W", 1000, 1500, 1533, 1566, 1567, 1600);
        strike(fingers, "E", 2000, 2033, 2066);

        assertThat(log).containsExactly("+W", "-W", "+W", "+E", "-E");
    }

    @Test
    void shiftLatchesAnyKeyUntilItsNextStroke() {
        Fingers fingers = fingers(false);
        fingers.strike(new Keystroke("E", Motion.PRESS, true), 1000);
        assertThat(log).containsExactly("+E");
        strike(fingers, "E", 2000);
        assertThat(log).containsExactly("+E", "-E");
    }

    @Test
    void reportedReleasesAreFollowedAndLosingFocusLetsGo() {
        Fingers fingers = fingers(true);
        for (Motion motion :
                List.of(Motion.RELEASE, Motion.PRESS, Motion.REPEAT, Motion.RELEASE, Motion.PRESS, Motion.BLUR)) {
            fingers.strike(new Keystroke("E", motion, false), 0);
        }

        assertThat(log).containsExactly("+E", "-E", "+E", "-E");
    }
}

package dev.cantrip.repl.prompt.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.prompt.console.Keystroke;
import dev.cantrip.repl.prompt.console.Keystroke.Motion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyPresserTest {
    private final List<String> log = new ArrayList<>();

    private KeyPresser presser(boolean releasesAreReported) {
        return new KeyPresser(releasesAreReported, "W"::equals, (key, down) -> log.add((down ? "+" : "-") + key));
    }

    private static void strike(KeyPresser presser, String key, long... times) {
        for (long millis : times) {
            presser.strike(new Keystroke(key, Motion.PRESS, false), millis);
        }
    }

    @Test
    void aMovementKeyLatchesAndAnotherIsTapped() {
        KeyPresser presser = presser(false);
        strike(presser, "W", 1000);
        strike(presser, "E", 2000, 2200);
        strike(presser, "W", 3000);

        assertThat(log).containsExactly("+W", "+E", "-E", "+E", "-E", "-W");
    }

    @Test
    void aKeyThatRepeatsEndsUpHeldAndIsTappedNoMore() {
        KeyPresser presser = presser(false);
        strike(presser, "W", 1000, 1500, 1533, 1566, 1567, 1600);
        strike(presser, "E", 2000, 2033, 2066);

        assertThat(log).containsExactly("+W", "-W", "+W", "+E", "-E");
    }

    @Test
    void shiftLatchesAnyKeyUntilItsNextStroke() {
        KeyPresser presser = presser(false);
        presser.strike(new Keystroke("E", Motion.PRESS, true), 1000);
        assertThat(log).containsExactly("+E");
        strike(presser, "E", 2000);
        assertThat(log).containsExactly("+E", "-E");
    }

    @Test
    void whenReleasesTurnOutNotToComeOnlyAKeyThatLatchesStaysDown() {
        KeyPresser presser = presser(true);
        strike(presser, "W", 1000);
        strike(presser, "E", 1200);
        presser.expectReleases(false);
        assertThat(log).containsExactly("+W", "+E", "-E");
        strike(presser, "W", 3000);
        assertThat(log).endsWith("-W");
    }

    @Test
    void reportedReleasesAreFollowedAndLosingFocusLetsGo() {
        KeyPresser presser = presser(true);
        for (Motion motion :
                List.of(Motion.RELEASE, Motion.PRESS, Motion.REPEAT, Motion.RELEASE, Motion.PRESS, Motion.BLUR)) {
            presser.strike(new Keystroke("E", motion, false), 0);
        }

        assertThat(log).containsExactly("+E", "-E", "+E", "-E");
    }
}

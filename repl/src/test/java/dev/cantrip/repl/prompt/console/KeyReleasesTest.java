package dev.cantrip.repl.prompt.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class KeyReleasesTest {
    private static final String PRESS = "\033[119u";
    private static final String RELEASE = "\033[119;1:3u";

    private final KeyReleases releases = new KeyReleases(true);

    private void hear(String sequence, long millis) {
        releases.heard(sequence, Keystroke.parse(sequence).orElseThrow(), millis);
    }

    @Test
    void flagsWithoutEventsSettleIt() {
        releases.flagsAre(0b1111);
        assertThat(releases.areReported(0)).isTrue();
        releases.flagsAre(0b1);
        assertThat(releases.areReported(0)).isFalse();
    }

    @Test
    void aKeyThatComesAsTextWillNotBeReleased() {
        hear("w", 0);
        assertThat(releases.areReported(0)).isFalse();
    }

    @Test
    void norWillOneThatIsPressedTwice() {
        hear(PRESS, 0);
        assertThat(releases.areReported(100)).isTrue();
        hear(PRESS, 200);
        assertThat(releases.areReported(200)).isFalse();
    }

    @Test
    void silenceEndsTheBeliefUntilAReleaseProvesIt() {
        hear(PRESS, 0);
        assertThat(releases.areReported(1500)).isFalse();
        hear(RELEASE, 2000);
        hear(PRESS, 3000);
        assertThat(releases.areReported(60_000)).isTrue();
    }
}

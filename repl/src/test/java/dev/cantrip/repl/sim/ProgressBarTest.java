package dev.cantrip.repl.sim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressBarTest {
    private final List<String> drawn = new ArrayList<>();
    private final List<String> hints = new ArrayList<>();
    private long seconds;

    /** Ten runs a second, for ten seconds. */
    private void watch(int expected, boolean compiled) {
        try (var bar =
                new ProgressBar(drawn::add, hints::add, () -> TimeUnit.SECONDS.toNanos(seconds), () -> compiled)) {
            for (seconds = 1; seconds <= 10; seconds++) {
                bar.update(10 * (int) seconds, expected);
            }
        }
    }

    @Test
    void showsTheShareDoneAndTheTimeLeftThenWipesItself() {
        watch(200, false);

        assertThat(drawn.get(9)).contains("█".repeat(12) + "░".repeat(12) + "  100 of 200 runs, 10 s left");
        assertThat(drawn.get(10)).isBlank();
        assertThat(hints).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 0"})
    void hintsOnceAtTheJitIfItIsOffAndTheEndIsFar(boolean compiled, int count) {
        watch(10_000, compiled);

        assertThat(hints).hasSize(count).allMatch(hint -> hint.contains("--jit"));
    }
}

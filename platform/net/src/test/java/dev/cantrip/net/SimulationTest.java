package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random play over links with delay, jitter and failures. */
class SimulationTest {
    private static final int QUICK = 10;

    @Test
    void clientsConvergeAndLearnNoSecret() {
        run(0, QUICK);
    }

    @Test
    @Tag("slow")
    void soItIsOverAThousandSeeds() {
        run(QUICK, 1000);
    }

    private static void run(int from, int to) {
        Map<String, Integer> seen = new TreeMap<>();
        for (int seed = from; seed < to; seed++) {
            try {
                new RandomPlay(seed, what -> seen.merge(what, 1, Integer::sum)).run();
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("With seed " + seed + ": " + e.getMessage(), e);
            }
        }
        assertThat(seen)
                .containsKeys(
                        "confirmed",
                        "rejected",
                        "several in flight",
                        "lost",
                        "compared in play",
                        "compared at rest",
                        "own secret on the wire");
    }
}

package dev.cantrip.bench;

import java.nio.file.Path;

/** The arena's own duel, as many times as {@code cantrip sim} runs it by default. */
public abstract class Duels extends ScenarioRuns {
    static final int RUNS = 1_000;
    static final Path ARENA = Path.of(System.getProperty("cantrip.examples", "../../scripts"), "arena");

    Duels() {
        super(RUNS, "seconds");
    }

    /** No one dies before the second cast can land, and the arena's own test holds every duel under 20 s. */
    @Override
    final void check(double mean, long count) {
        if (!(mean > 4 && mean < 20)) {
            throw new IllegalStateException("A duel should last from 4 to 20 s, but lasts " + mean + ".");
        }
    }
}

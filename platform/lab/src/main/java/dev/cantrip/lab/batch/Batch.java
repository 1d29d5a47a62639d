package dev.cantrip.lab.batch;

import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Some consecutive runs. It and its {@link BatchResult} are plain data, so any thread or machine that has the rules can
 * turn the one into the other.
 *
 * @param version which rules: 0 for the project, 1 for the one that it is set against
 * @param first the number of the first run, counted from 1
 * @param itemised whether to keep the accounts for a breakdown
 * @param groups the tags by which those accounts group entities
 */
public record Batch(
        int version,
        String scenario,
        Map<String, Object> params,
        long seed,
        int first,
        int runs,
        Duration timeLimit,
        boolean itemised,
        List<String> groups)
        implements Serializable {
    /** The world's seed for a run. It is mixed twice, so that neighbouring seeds share no run. This may never change. */
    public long seedOf(int run) {
        return mix(mix(seed) + run * 0x9E3779B97F4A7C15L);
    }

    private static long mix(long given) {
        long bits = (given ^ (given >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}

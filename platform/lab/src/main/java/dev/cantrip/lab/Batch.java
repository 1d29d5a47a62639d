package dev.cantrip.lab;

import java.time.Duration;
import java.util.Map;

/**
 * Some consecutive runs. It and its {@link BatchResult} are plain data, so any thread or machine that has the rules can
 * turn the one into the other.
 *
 * @param first the number of the first run, counted from 1
 * @param itemised whether to keep the accounts for a breakdown
 */
record Batch(
        String scenario,
        Map<String, Object> params,
        long seed,
        int first,
        int runs,
        Duration timeLimit,
        boolean itemised) {
    /** The world's seed for a run. It is mixed twice, so that neighbouring seeds share no run. This may never change. */
    long seedOf(int run) {
        return mix(mix(seed) + run * 0x9E3779B97F4A7C15L);
    }

    private static long mix(long given) {
        long bits = (given ^ (given >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}

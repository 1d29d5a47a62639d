package dev.cantrip.lab.stats;

import dev.cantrip.lab.Metric;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A histogram that stands in for values too many to keep. Its buckets are fixed, so batches merge into it one by one: 256
 * between each power of two and the next, on both sides of 0. Each keeps the first run that fell in it, so a percentile is
 * still a run that can be replayed. HdrHistogram has neither that nor negative values.
 */
final class Buckets {
    private static final int BITS = 8;
    private static final int SIZE = 1 << BITS;

    /** How far a percentile may be out, as a share of itself. */
    static final double ERROR = 1.0 / SIZE;

    private static final int FRACTION_BITS = 52;

    private final TreeMap<Long, Octave> octaves = new TreeMap<>();
    private Metric.Example lowest = new Metric.Example(0, Double.POSITIVE_INFINITY);
    private Metric.Example highest = new Metric.Example(0, Double.NEGATIVE_INFINITY);

    private static final class Octave {
        final int[] counts = new int[SIZE];
        final int[] runs = new int[SIZE];
        final double[] values = new double[SIZE];
    }

    /** In order of run. */
    void add(int run, double value) {
        long bits = Double.doubleToLongBits(value);
        // A double's leading bits rise with its size, and those of a negative one are turned over to fall.
        long bucket = (bits < 0 ? bits ^ Long.MAX_VALUE : bits) >> (FRACTION_BITS - BITS);
        Octave octave = octaves.computeIfAbsent(bucket >> BITS, absent -> new Octave());
        int slot = (int) (bucket & (SIZE - 1));
        if (octave.counts[slot]++ == 0) {
            octave.runs[slot] = run;
            octave.values[slot] = value;
        }
        lowest = value < lowest.value() ? new Metric.Example(run, value) : lowest;
        highest = value > highest.value() ? new Metric.Example(run, value) : highest;
    }

    /** The lowest and the highest are exact. */
    Ranks ranks() {
        TreeMap<Integer, Double> byFirstRank = new TreeMap<>();
        Map<Double, Integer> runs = new HashMap<>();
        int count = 0;
        for (Octave octave : octaves.values()) {
            for (int slot = 0; slot < SIZE; slot++) {
                if (octave.counts[slot] > 0) {
                    byFirstRank.put(count, octave.values[slot]);
                    runs.put(octave.values[slot], octave.runs[slot]);
                    count += octave.counts[slot];
                }
            }
        }
        byFirstRank.put(count - 1, highest.value());
        runs.put(highest.value(), highest.run());
        runs.put(lowest.value(), lowest.run());
        return new Ranks(
                count,
                rank -> rank == 0
                        ? lowest.value()
                        : byFirstRank.floorEntry(rank).getValue(),
                value -> Objects.requireNonNull(runs.get(value)));
    }
}

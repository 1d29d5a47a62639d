package dev.cantrip.lab.stats;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** One result's values by run. It keeps the batches' own arrays, so a value costs eight bytes and no copy. */
final class Values {
    /** By the number of their first run. */
    private final TreeMap<Integer, double[]> batches = new TreeMap<>();

    private int keptUpTo = Integer.MAX_VALUE;

    /** The latest batch is always at hand, to be paired with other variants'. */
    private double[] latest = {};

    private int latestFirst;

    /** Takes a run's number and its value. */
    interface Visitor {
        void visit(int run, double value);
    }

    void add(int first, double[] values) {
        latestFirst = first;
        latest = values;
        if (first <= keptUpTo) {
            batches.put(first, values);
        }
    }

    /** Lets go of the batches that start after that run, now and as they come. */
    void keepUpTo(int run) {
        keptUpTo = run;
        batches.tailMap(run, false).clear();
    }

    /** NaN if that run left it out, or is not kept. */
    double at(int run) {
        if (run >= latestFirst) {
            return run - latestFirst < latest.length ? latest[run - latestFirst] : Double.NaN;
        }
        Map.Entry<Integer, double[]> batch = batches.floorEntry(run);
        return batch == null || run - batch.getKey() >= batch.getValue().length
                ? Double.NaN
                : batch.getValue()[run - batch.getKey()];
    }

    /** The kept values, in order. */
    void forEach(Visitor visitor) {
        batches.forEach((first, values) -> forEach(first, values, visitor));
    }

    static void forEach(int first, double[] values, Visitor visitor) {
        for (int i = 0; i < values.length; i++) {
            if (!Double.isNaN(values[i])) {
                visitor.visit(first + i, values[i]);
            }
        }
    }

    /** @param count how many values there are, which must all be kept */
    double[] sorted(int count) {
        DoubleBuffer all = DoubleBuffer.allocate(count);
        forEach((run, value) -> all.put(value));
        double[] sorted = all.array();
        Arrays.sort(sorted);
        return sorted;
    }

    int firstWith(double value) {
        for (Map.Entry<Integer, double[]> batch : batches.entrySet()) {
            double[] values = batch.getValue();
            for (int i = 0; i < values.length; i++) {
                if (values[i] == value) {
                    return batch.getKey() + i;
                }
            }
        }
        throw new IllegalArgumentException("No run gave " + value);
    }
}

package dev.cantrip.lab;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.moment.Mean;
import org.apache.commons.math3.stat.descriptive.moment.SecondMoment;
import org.apache.commons.math3.stat.descriptive.moment.Variance;

/** One result of every run, in order. It keeps the batches' own arrays, so a value costs eight bytes and no copy. */
final class Series {
    private static final List<Integer> PERCENTILES = List.of(5, 25, 50, 75, 95);
    private static final int ROUNDING_ULPS = 8;

    final String name;
    final boolean isBoolean;

    /** By the number of their first run. */
    private final TreeMap<Integer, double[]> batches = new TreeMap<>();

    private final SecondMoment moments = new SecondMoment();
    private int trues;

    Series(String name, boolean isBoolean) {
        this.name = name;
        this.isBoolean = isBoolean;
    }

    void add(int first, double[] values) {
        batches.put(first, values);
        for (double value : values) {
            if (!Double.isNaN(value)) {
                moments.increment(value);
                trues += value == 1 ? 1 : 0;
            }
        }
    }

    int count() {
        return (int) moments.getN();
    }

    /** NaN if that run left it out. */
    double at(int run) {
        Map.Entry<Integer, double[]> batch = batches.floorEntry(run);
        return batch == null || run - batch.getKey() >= batch.getValue().length
                ? Double.NaN
                : batch.getValue()[run - batch.getKey()];
    }

    private double variance() {
        return count() < 2 ? Double.NaN : new Variance(moments).getResult();
    }

    /**
     * How many times too far the interval reaches, or NaN if there is none yet.
     *
     * @param precision a share of the mean, or for a boolean of all runs
     */
    double excess(double precision) {
        double mean = new Mean(moments).getResult();
        Estimate estimate = estimate(mean);
        double reach = Math.max(estimate.high() - estimate.mean(), estimate.mean() - estimate.low());
        return reach == 0 ? 0 : reach / (precision * (isBoolean ? 1 : Math.abs(mean)));
    }

    boolean hasSpread() {
        return variance() > 0;
    }

    private Estimate estimate(double mean) {
        return isBoolean ? Estimate.ofShare(trues, count()) : Estimate.ofMean(mean, variance(), count());
    }

    Metric metric() {
        double[] sorted = new double[count()];
        int filled = 0;
        for (double[] batch : batches.values()) {
            for (double value : batch) {
                if (!Double.isNaN(value)) {
                    sorted[filled++] = value;
                }
            }
        }
        Arrays.sort(sorted);
        Map<Integer, Double> percentiles = new LinkedHashMap<>();
        PERCENTILES.forEach(percent -> percentiles.put(percent, nearestRank(sorted, percent)));
        // Two passes are exact where the running mean is a last digit out.
        Estimate estimate = estimate(StatUtils.mean(sorted));
        return new Metric(
                name,
                isBoolean,
                count(),
                estimate.mean(),
                estimate.low(),
                estimate.high(),
                Math.sqrt(variance()),
                Collections.unmodifiableMap(percentiles),
                Histogram.of(sorted),
                firstWith(sorted[0]),
                firstWith(nearestRank(sorted, 50)),
                firstWith(sorted[sorted.length - 1]));
    }

    /** Unlike an interpolated percentile, it is the value of some run, which can be replayed. */
    private static double nearestRank(double[] sorted, int percent) {
        return sorted[(int) (((long) percent * sorted.length + 99) / 100) - 1];
    }

    private Metric.Example firstWith(double value) {
        for (Map.Entry<Integer, double[]> batch : batches.entrySet()) {
            double[] values = batch.getValue();
            for (int i = 0; i < values.length; i++) {
                if (values[i] == value) {
                    return new Metric.Example(batch.getKey() + i, value);
                }
            }
        }
        throw new IllegalArgumentException("No run gave " + value);
    }

    /** The other minus this, over the runs in which both have a value. */
    Optional<Difference> differenceTo(Series other) {
        var differences = new SecondMoment();
        int[] signs = new int[3];
        batches.forEach((first, values) -> {
            double[] theirs = other.batches.getOrDefault(first, new double[0]);
            for (int i = 0; i < Math.min(values.length, theirs.length); i++) {
                double difference = beyondRounding(values[i], theirs[i]);
                if (!Double.isNaN(difference)) {
                    differences.increment(difference);
                    signs[1 + (int) Math.signum(difference)]++;
                }
            }
        });
        int pairs = (int) differences.getN();
        if (pairs == 0) {
            return Optional.empty();
        }
        boolean shares = isBoolean && other.isBoolean;
        Estimate estimate = shares
                ? Estimate.ofPairedShares(signs[2], signs[0], pairs)
                : Estimate.ofMean(new Mean(differences).getResult(), new Variance(differences).getResult(), pairs);
        return Optional.of(new Difference(name, shares, pairs, estimate.mean(), estimate.low(), estimate.high()));
    }

    /** The same sum in another order differs in its last bits, and always the same way, which would look like a clear change. */
    private static double beyondRounding(double from, double to) {
        return Math.abs(to - from) <= ROUNDING_ULPS * Math.ulp(from) ? 0 : to - from;
    }
}

package dev.cantrip.lab;

import dev.cantrip.error.Names;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.apache.commons.math3.stat.StatUtils;

/** One result of every run, in order. It keeps the batches' own arrays, so a value costs eight bytes and no copy. */
final class Series {
    private static final List<Integer> PERCENTILES = List.of(5, 25, 50, 75, 95);

    final String name;
    final boolean isBoolean;

    /** By the number of their first run. */
    private final TreeMap<Integer, double[]> batches = new TreeMap<>();

    private final Moments moments = new Moments();
    private int trues;

    Series(String name, boolean isBoolean) {
        this.name = name;
        this.isBoolean = isBoolean;
    }

    void add(int first, double[] values) {
        batches.put(first, values);
        for (double value : values) {
            if (!Double.isNaN(value)) {
                moments.add(value);
                trues += value == 1 ? 1 : 0;
            }
        }
    }

    int count() {
        return moments.count();
    }

    /** NaN if that run left it out. */
    double at(int run) {
        Map.Entry<Integer, double[]> batch = batches.floorEntry(run);
        return batch == null || run - batch.getKey() >= batch.getValue().length
                ? Double.NaN
                : batch.getValue()[run - batch.getKey()];
    }

    /** How many standard deviations that run's value is from the mean, or 0 if that is not known. */
    double deviationsAt(int run) {
        double deviations = Math.abs(at(run) - moments.mean()) / Math.sqrt(moments.variance());
        return Double.isFinite(deviations) ? deviations : 0;
    }

    Certainty certainty() {
        return new Certainty(Names.quote(name), isBoolean, estimate(moments.mean()), moments);
    }

    /** The runs with the lowest values or the highest, up to that many, and among equals the latest. */
    List<Integer> extremeRuns(int most, boolean highest) {
        Comparator<Metric.Example> byValue = Comparator.comparingDouble(Metric.Example::value);
        Comparator<Metric.Example> mildestFirst =
                (highest ? byValue : byValue.reversed()).thenComparingInt(Metric.Example::run);
        var kept = new PriorityQueue<>(mildestFirst);
        batches.descendingMap().forEach((first, values) -> {
            for (int i = values.length - 1; i >= 0; i--) {
                var example = new Metric.Example(first + i, values[i]);
                if (!Double.isNaN(values[i])
                        && (kept.size() < most || mildestFirst.compare(example, kept.element()) > 0)) {
                    kept.add(example);
                    if (kept.size() > most) {
                        kept.remove();
                    }
                }
            }
        });
        return kept.stream()
                .sorted(mildestFirst.reversed())
                .map(Metric.Example::run)
                .toList();
    }

    private Estimate estimate(double mean) {
        return isBoolean ? Estimate.ofShare(trues, count()) : Estimate.ofMean(mean, moments.variance(), count());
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
                Math.sqrt(moments.variance()),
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
}

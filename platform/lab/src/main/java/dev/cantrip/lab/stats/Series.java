package dev.cantrip.lab.stats;

import dev.cantrip.error.Names;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.batch.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** One result of every run of a variant, in order. Its methods take a word if it is a string, and otherwise null. */
public final class Series {
    private static final List<Integer> PERCENTILES = List.of(5, 25, 50, 75, 95);

    private final String name;
    private final Column.Type type;
    private final Values values = new Values();
    private final Moments moments = new Moments();
    private final List<String> words = new ArrayList<>();

    /** For a boolean or a string: how often each value came, and the first run with it. */
    private final Map<Double, int[]> tallies = new HashMap<>();

    private boolean whole = true;
    private @Nullable Buckets buckets;

    public Series(String name, Column.Type type) {
        this.name = name;
        this.type = type;
    }

    public Column.Type type() {
        return type;
    }

    public int count() {
        return moments.count();
    }

    /** A string's values so far. */
    public List<String> words() {
        return words;
    }

    /** Adds the batch that starts with that run. */
    public void add(int first, Column column) {
        double[] given = type == Column.Type.STRING ? inOwnWords(column) : column.values();
        values.add(first, given);
        Values.forEach(first, given, (run, value) -> {
            moments.add(value);
            whole &= value == Math.rint(value);
            if (type != Column.Type.NUMBER) {
                tallies.computeIfAbsent(value, absent -> new int[] {0, run})[0]++;
            } else if (buckets != null) {
                buckets.add(run, value);
            }
        });
    }

    private double[] inOwnWords(Column column) {
        return Arrays.stream(column.values())
                .map(code -> Double.isNaN(code) ? code : codeFor(column.words().get((int) code)))
                .toArray();
    }

    private int codeFor(String word) {
        if (!words.contains(word)) {
            words.add(word);
        }
        return words.indexOf(word);
    }

    /** Stops keeping the values of batches after that run. From then on, percentiles come from a histogram. */
    public void keepUpTo(int run) {
        if (type == Column.Type.NUMBER && buckets == null) {
            buckets = new Buckets();
            values.forEach(buckets::add);
        }
        values.keepUpTo(run);
    }

    /** NaN if that run left it out, or is not kept. */
    double at(int run) {
        return values.at(run);
    }

    /** What that run returned, if it did and is kept. */
    public Optional<Object> resultOf(int run) {
        double value = at(run);
        return Double.isNaN(value) ? Optional.empty() : Optional.of(type.decode(value, words));
    }

    /** How many standard deviations that run's value is from the mean, or 0 if that is not known. */
    public double deviationsAt(int run) {
        double deviations = Math.abs(at(run) - moments.mean()) / Math.sqrt(moments.variance());
        return Double.isFinite(deviations) && type != Column.Type.STRING ? deviations : 0;
    }

    /** The kept runs with the lowest values or the highest, up to that many, and among equals the latest. */
    public List<Integer> extremeRuns(int most, boolean highest) {
        Comparator<Metric.Example> byValue = Comparator.comparingDouble(Metric.Example::value);
        Comparator<Metric.Example> mildestFirst =
                (highest ? byValue : byValue.reversed()).thenComparingInt(Metric.Example::run);
        var kept = new PriorityQueue<>(mildestFirst);
        values.forEach((run, value) -> {
            var example = new Metric.Example(run, value);
            if (kept.size() < most || mildestFirst.compare(example, kept.element()) > 0) {
                kept.add(example);
                if (kept.size() > most) {
                    kept.remove();
                }
            }
        });
        return kept.stream()
                .sorted(mildestFirst.reversed())
                .map(Metric.Example::run)
                .toList();
    }

    public Certainty certainty(@Nullable String word) {
        return new Certainty(
                Names.quote(new Measure(name, word).name()),
                type != Column.Type.NUMBER,
                estimate(word, Estimate.TAIL),
                moments);
    }

    public Estimate estimate(@Nullable String word, double tail) {
        return type == Column.Type.NUMBER
                ? Estimate.ofMean(moments.mean(), moments.variance(), count(), tail)
                : Estimate.ofShare(tallyOf(word)[0], count(), tail);
    }

    private double codeOf(@Nullable String word) {
        return word == null ? 1 : words.indexOf(word);
    }

    private int[] tallyOf(@Nullable String word) {
        return tallies.getOrDefault(codeOf(word), new int[2]);
    }

    public Metric metric(@Nullable String word, double tail) {
        if (type != Column.Type.NUMBER) {
            Estimate share = estimate(word, tail);
            return metric(word, share, share.mean() * (1 - share.mean()) * count() / (count() - 1), ranksOf(word));
        }
        if (buckets != null) {
            return metric(null, estimate(null, tail), moments.variance(), buckets.ranks());
        }
        double[] sorted = values.sorted(count());
        // Two passes are exact where the running mean is a last digit out.
        Estimate estimate = Estimate.ofMean(StatUtils.mean(sorted), moments.variance(), count(), tail);
        return metric(null, estimate, moments.variance(), new Ranks(count(), rank -> sorted[rank], values::firstWith));
    }

    private Ranks ranksOf(@Nullable String word) {
        int[] trues = tallyOf(word);
        int firstFalse = tallies.entrySet().stream()
                .filter(each -> each.getKey() != codeOf(word))
                .mapToInt(each -> each.getValue()[1])
                .min()
                .orElse(0);
        return new Ranks(
                count(), rank -> rank < count() - trues[0] ? 0 : 1, value -> value == 1 ? trues[1] : firstFalse);
    }

    private Metric metric(@Nullable String word, Estimate estimate, double variance, Ranks ranks) {
        Map<Integer, Double> percentiles = new LinkedHashMap<>();
        PERCENTILES.forEach(percent -> percentiles.put(percent, ranks.percentile(percent)));
        return new Metric(
                new Measure(name, word).name(),
                type != Column.Type.NUMBER,
                count(),
                estimate.mean(),
                estimate.low(),
                estimate.high(),
                Math.sqrt(variance),
                Collections.unmodifiableMap(percentiles),
                ranks.histogram(whole),
                ranks.example(0),
                ranks.example(50),
                ranks.example(100),
                word == null ? "" : name,
                buckets == null ? 0 : Buckets.ERROR);
    }
}

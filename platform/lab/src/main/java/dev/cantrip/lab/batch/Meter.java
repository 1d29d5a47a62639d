package dev.cantrip.lab.batch;

import dev.cantrip.lab.Breakdown;
import dev.cantrip.lab.batch.Accounts.Book;
import dev.cantrip.lab.batch.Accounts.Row;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Reads a damage meter out of the sums of some {@link Accounts}. The lab cannot know which attribute is health, so each
 * attribute's losses, and its gains, make a section of their own.
 *
 * @param seconds of all the runs together, or 0 if that is not known
 */
record Meter(Map<Row, double[]> sums, int runs, double seconds) {
    /** What is left of changes that cancel, as when a buff comes and goes, is rounding. */
    private static final double ROUNDING = 1e-9;

    private record Section(String attribute, boolean gain) {}

    /** Losses come before gains, larger sections before smaller, and in a section the largest share first. */
    List<Breakdown.MeterRow> rows() {
        Map<Section, Map<Row, Double>> sections = new LinkedHashMap<>();
        Map<Row, Map<String, Double>> tags = new HashMap<>();
        sums.forEach((key, sum) -> {
            double hits = hitsOf(key);
            if (key.book() == Book.HIT_TAG && hits > 0) {
                tags.computeIfAbsent(hitRow(key), absent -> new TreeMap<>()).put(key.detail(), sum[0] / hits);
            } else if (key.book() == Book.DEALT && hits > 0) {
                DoubleStream.of(sum[0], sum[1])
                        .filter(net -> Math.abs(net) > ROUNDING * hits)
                        .forEach(net -> sections.computeIfAbsent(
                                        new Section(key.detail(), net > 0), absent -> new LinkedHashMap<>())
                                .merge(key, Math.abs(net), Double::sum));
            }
        });
        return sections.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<Section, Map<Row, Double>> each) -> each.getKey().gain)
                        .thenComparingDouble(each -> -total(each.getValue())))
                .flatMap(each -> section(each.getKey(), each.getValue(), tags))
                .toList();
    }

    private Stream<Breakdown.MeterRow> section(
            Section section, Map<Row, Double> amounts, Map<Row, Map<String, Double>> tags) {
        double total = total(amounts);
        return amounts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(each -> {
                    Row key = each.getKey();
                    double amount = each.getValue();
                    return new Breakdown.MeterRow(
                            section.attribute,
                            section.gain,
                            key.entity(),
                            key.name(),
                            amount / runs,
                            amount / total,
                            seconds > 0 ? amount / seconds : Double.NaN,
                            hitsOf(key) / runs,
                            amount / hitsOf(key),
                            Collections.unmodifiableMap(tags.getOrDefault(hitRow(key), Map.of())));
                });
    }

    private static double total(Map<Row, Double> amounts) {
        return amounts.values().stream().reduce(0.0, Double::sum);
    }

    private double hitsOf(Row key) {
        double[] hits = sums.get(hitRow(key));
        return hits == null ? 0 : hits[0];
    }

    private static Row hitRow(Row key) {
        return new Row(Book.HIT, key.entity(), key.name(), "");
    }
}

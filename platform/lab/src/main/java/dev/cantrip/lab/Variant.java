package dev.cantrip.lab;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The runs with one set of parameters, under one version of the rules.
 *
 * @param label what sets it apart, such as {@code armor=30}; empty for a baseline that is compared with nothing
 * @param metrics in the order that they were first returned
 * @param differences from the baseline, on the same seeds. The baseline has none
 */
public record Variant(
        String label,
        Map<String, Object> params,
        int runs,
        Map<String, Metric> metrics,
        Breakdown breakdown,
        Map<String, Difference> differences) {
    /** With no differences. */
    public Variant(
            String label, Map<String, Object> params, int runs, Map<String, Metric> metrics, Breakdown breakdown) {
        this(label, params, runs, metrics, breakdown, Map.of());
    }

    /** The result of that name, or a mistake that names the nearest one. A string's share is like {@code winner=mage}. */
    public Metric metric(String name) {
        return Report.find(metrics, name);
    }

    public Difference difference(String name) {
        return Report.find(differences, name);
    }

    /** The share of each value of a result that is a string. */
    public Map<String, Metric> shares(String result) {
        Map<String, Map<String, Metric>> all = new LinkedHashMap<>();
        metrics.values().stream()
                .filter(metric -> !metric.shareOf().isEmpty())
                .forEach(metric -> all.computeIfAbsent(metric.shareOf(), absent -> new LinkedHashMap<>())
                        .put(metric.word(), metric));
        return Collections.unmodifiableMap(Report.find(all, result));
    }
}

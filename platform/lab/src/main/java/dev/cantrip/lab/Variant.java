package dev.cantrip.lab;

import java.util.Map;

/**
 * The runs with one set of parameters, under one version of the rules.
 *
 * @param label what sets it apart, such as {@code armor=30}; empty for a baseline that is compared with nothing
 * @param metrics in the order that they were first returned
 */
public record Variant(
        String label, Map<String, Object> params, int runs, Map<String, Metric> metrics, Breakdown breakdown) {
    /** The result of that name, or a mistake that names the nearest one. */
    public Metric metric(String name) {
        return Report.find(metrics, name);
    }
}

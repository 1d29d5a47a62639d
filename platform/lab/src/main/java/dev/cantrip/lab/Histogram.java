package dev.cantrip.lab;

import java.util.List;

/**
 * How a result's values fall into bins of one round width.
 *
 * @param edges one more than the counts: a bin holds the values from its edge up to, but not including, the next
 */
public record Histogram(List<Double> edges, List<Integer> counts) {}

package dev.cantrip.lab;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How a result's values fall into bins of one round width.
 *
 * @param edges one more than the counts: a bin holds the values from its edge up to, but not including, the next
 */
public record Histogram(List<Double> edges, List<Integer> counts) {
    private static final int MOST_BINS = 24;

    static Histogram of(double[] sorted) {
        BigDecimal least = BigDecimal.valueOf(sorted[0]);
        BigDecimal most = BigDecimal.valueOf(sorted[sorted.length - 1]);
        BigDecimal width = Figures.roundStep(most.subtract(least), MOST_BINS);
        if (Arrays.stream(sorted).allMatch(value -> value == Math.rint(value))) {
            width = width.max(BigDecimal.ONE);
        }
        BigDecimal start = least.divide(width, 0, RoundingMode.FLOOR).multiply(width);
        int bins = most.subtract(start).divide(width, 0, RoundingMode.FLOOR).intValue() + 1;
        List<Double> edges = new ArrayList<>(List.of(start.doubleValue()));
        List<Integer> counts = new ArrayList<>();
        for (int bin = 1, next = 0; bin <= bins; bin++) {
            double end = start.add(width.multiply(BigDecimal.valueOf(bin))).doubleValue();
            int first = next;
            while (next < sorted.length && (sorted[next] < end || bin == bins)) {
                next++;
            }
            edges.add(end);
            counts.add(next - first);
        }
        return new Histogram(List.copyOf(edges), List.copyOf(counts));
    }
}

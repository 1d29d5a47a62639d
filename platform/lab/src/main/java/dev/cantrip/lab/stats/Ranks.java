package dev.cantrip.lab.stats;

import dev.cantrip.lab.Histogram;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.report.Figures;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleToIntFunction;
import java.util.function.IntToDoubleFunction;

/**
 * Some values in rising order, however they are stored.
 *
 * @param valueAt by rank, from 0
 * @param firstRunWith the first run that gave one of those values
 */
record Ranks(int count, IntToDoubleFunction valueAt, DoubleToIntFunction firstRunWith) {
    private static final int MOST_BINS = 24;

    /** By nearest rank. Unlike an interpolated percentile, it is the value of some run, which can be replayed. */
    double percentile(int percent) {
        return valueAt.applyAsDouble((int) Math.max(0, ((long) percent * count + 99) / 100 - 1));
    }

    Metric.Example example(int percent) {
        double value = percentile(percent);
        return new Metric.Example(firstRunWith.applyAsInt(value), value);
    }

    /** @param whole whether every value is a whole number */
    Histogram histogram(boolean whole) {
        BigDecimal least = BigDecimal.valueOf(percentile(0));
        BigDecimal most = BigDecimal.valueOf(percentile(100));
        BigDecimal width = Figures.roundStep(most.subtract(least), MOST_BINS);
        width = whole ? width.max(BigDecimal.ONE) : width;
        BigDecimal start = least.divide(width, 0, RoundingMode.FLOOR).multiply(width);
        int bins = most.subtract(start).divide(width, 0, RoundingMode.FLOOR).intValue() + 1;

        List<Double> edges = new ArrayList<>(List.of(start.doubleValue()));
        List<Integer> counts = new ArrayList<>();
        for (int bin = 1, before = 0; bin <= bins; bin++) {
            double end = start.add(width.multiply(BigDecimal.valueOf(bin))).doubleValue();
            int upTo = bin == bins ? count : countBelow(end);
            edges.add(end);
            counts.add(upTo - before);
            before = upTo;
        }
        return new Histogram(List.copyOf(edges), List.copyOf(counts));
    }

    private int countBelow(double edge) {
        int from = 0;
        for (int to = count; from < to; ) {
            int middle = (from + to) >>> 1;
            if (valueAt.applyAsDouble(middle) < edge) {
                from = middle + 1;
            } else {
                to = middle;
            }
        }
        return from;
    }
}

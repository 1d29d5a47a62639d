package dev.cantrip.lab;

import java.util.Map;

/**
 * One of a scenario's results, over the runs that gave it. A boolean counts as 0 or 1.
 *
 * @param count how many runs gave it
 * @param low the start of the mean's 95% interval: Student's, or Wilson's for a boolean. One number has none: NaN
 * @param high its end
 * @param deviation the standard deviation, or NaN for one value
 * @param percentiles the 5th, 25th, 50th, 75th and 95th, by nearest rank
 * @param shareOf for the share of one string, named like {@code winner=mage}, the result that it is of; otherwise empty
 * @param percentileError how far a percentile may be out, as a share of itself: 0 unless the runs were too many to keep
 */
public record Metric(
        String name,
        boolean isBoolean,
        int count,
        double mean,
        double low,
        double high,
        double deviation,
        Map<Integer, Double> percentiles,
        Histogram histogram,
        Example lowest,
        Example median,
        Example highest,
        String shareOf,
        double percentileError) {
    /** Of a number or a boolean, with exact percentiles. */
    public Metric(
            String name,
            boolean isBoolean,
            int count,
            double mean,
            double low,
            double high,
            double deviation,
            Map<Integer, Double> percentiles,
            Histogram histogram,
            Example lowest,
            Example median,
            Example highest) {
        this(
                name,
                isBoolean,
                count,
                mean,
                low,
                high,
                deviation,
                percentiles,
                histogram,
                lowest,
                median,
                highest,
                "",
                0);
    }

    /** The string that it is the share of, or else its whole name. */
    public String word() {
        return shareOf.isEmpty() ? name : name.substring(shareOf.length() + 1);
    }

    /** The first run that gave a value. */
    public record Example(int run, double value) {}
}

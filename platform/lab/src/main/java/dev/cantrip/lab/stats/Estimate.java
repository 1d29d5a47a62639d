package dev.cantrip.lab.stats;

import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.interval.BinomialProportion;
import org.hipparchus.stat.interval.ConfidenceInterval;

/**
 * A mean with its interval. Each way to make one takes a {@code tail}: how often the truth may lie beyond either end.
 */
public record Estimate(double mean, double low, double high) {
    /** Of a 95% interval. Dividing it by a number of intervals makes them all hold together, 19 times in 20. */
    public static final double TAIL = 0.025;

    public static final Estimate UNKNOWN = new Estimate(Double.NaN, Double.NaN, Double.NaN);

    /** Past this many degrees of freedom, Student's quantiles no longer change in their first six digits. */
    private static final int MOST_DEGREES = 10_000_000;

    private record Quantile(int degrees, double tail, double value) {}

    /** A quantile takes a search, and thousands of variants ask for the same one in a row. */
    private static volatile Quantile latest = new Quantile(0, 0, 0);

    /** Student's t. One value has no interval. */
    public static Estimate ofMean(double mean, double variance, int count, double tail) {
        double reach = student(count, tail) * Math.sqrt(variance / count);
        return new Estimate(mean, mean - reach, mean + reach);
    }

    /** How many standard errors the mean of so many values may be out. */
    static double student(int count, double tail) {
        if (count < 2) {
            return Double.NaN;
        }
        int degrees = Math.min(MOST_DEGREES, count - 1);
        Quantile known = latest;
        if (known.degrees != degrees || known.tail != tail) {
            known = new Quantile(degrees, tail, -new TDistribution(degrees).inverseCumulativeProbability(tail));
            latest = known;
        }
        return known.value;
    }

    /** Wilson's. Its ends are exact at 0 and 1, where rounding would put them a hair to either side. */
    public static Estimate ofShare(int trues, int count, double tail) {
        double share = (double) trues / count;
        ConfidenceInterval interval = BinomialProportion.getWilsonScoreInterval(count, share, 1 - 2 * tail);
        return new Estimate(
                share, trues == 0 ? 0 : interval.getLowerBound(), trues == count ? 1 : interval.getUpperBound());
    }

    /**
     * The change in a share, from the pairs that turned true and those that turned false. Bonett and Price's adjustment
     * adds one of each, so that a few pairs, or none that differ, do not claim certainty.
     */
    static Estimate ofPairedShares(int gained, int lost, int pairs, double tail) {
        double up = (gained + 1.0) / (pairs + 2);
        double down = (lost + 1.0) / (pairs + 2);
        double reach = -new NormalDistribution().inverseCumulativeProbability(tail)
                * Math.sqrt((up + down - (up - down) * (up - down)) / (pairs + 2));
        return new Estimate(
                (double) (gained - lost) / pairs, Math.max(-1, up - down - reach), Math.min(1, up - down + reach));
    }

    /** How far the interval's further end is from the mean. */
    public double reach() {
        return Math.max(high - mean, mean - low);
    }

    /** Whether the interval leaves that value out. */
    public boolean excludes(double value) {
        return low > value || high < value;
    }

    public Estimate dividedBy(double divisor) {
        // Adding 0 turns -0 into 0.
        return new Estimate(
                mean / divisor + 0.0,
                (divisor > 0 ? low : high) / divisor + 0.0,
                (divisor > 0 ? high : low) / divisor + 0.0);
    }
}

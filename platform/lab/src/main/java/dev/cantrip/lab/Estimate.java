package dev.cantrip.lab;

import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.IntervalUtils;

/** A mean with its 95% interval. */
record Estimate(double mean, double low, double high) {
    private static final double CONFIDENCE = 0.95;
    private static final double UPPER_TAIL = 0.975;

    /** Student's t. One value has no interval. */
    static Estimate ofMean(double mean, double variance, int count) {
        double reach = count < 2
                ? Double.NaN
                : new TDistribution(null, count - 1).inverseCumulativeProbability(UPPER_TAIL)
                        * Math.sqrt(variance / count);
        return new Estimate(mean, mean - reach, mean + reach);
    }

    /** Wilson's. Its ends are exact at 0 and 1, where rounding would put them a hair to either side. */
    static Estimate ofShare(int trues, int count) {
        ConfidenceInterval interval = IntervalUtils.getWilsonScoreInterval(count, trues, CONFIDENCE);
        return new Estimate(
                (double) trues / count,
                trues == 0 ? 0 : interval.getLowerBound(),
                trues == count ? 1 : interval.getUpperBound());
    }

    /**
     * The change in a share, from the pairs that turned true and those that turned false. Bonett and Price's adjustment
     * adds one of each, so that a few pairs, or none that differ, do not claim certainty.
     */
    static Estimate ofPairedShares(int gained, int lost, int pairs) {
        double up = (gained + 1.0) / (pairs + 2);
        double down = (lost + 1.0) / (pairs + 2);
        double reach = new NormalDistribution(null, 0, 1).inverseCumulativeProbability(UPPER_TAIL)
                * Math.sqrt((up + down - (up - down) * (up - down)) / (pairs + 2));
        return new Estimate(
                (double) (gained - lost) / pairs, Math.max(-1, up - down - reach), Math.min(1, up - down + reach));
    }
}

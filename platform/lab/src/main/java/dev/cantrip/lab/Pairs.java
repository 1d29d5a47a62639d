package dev.cantrip.lab;

import dev.cantrip.error.Names;

/** One result's differences between two arms, over the runs in which both have a value. */
final class Pairs {
    private static final int ROUNDING_ULPS = 8;

    private final Series baseline;
    private final Series changed;
    private final Moments differences = new Moments();
    private int lower;
    private int higher;
    private int paired;

    Pairs(Series baseline, Series changed) {
        this.baseline = baseline;
        this.changed = changed;
    }

    /** Takes in the runs up to that one, which both arms must have finished. */
    void pairUpTo(int last) {
        while (paired < last) {
            paired++;
            double difference = beyondRounding(baseline.at(paired), changed.at(paired));
            if (!Double.isNaN(difference)) {
                differences.add(difference);
                lower += difference < 0 ? 1 : 0;
                higher += difference > 0 ? 1 : 0;
            }
        }
    }

    /** The same sum in another order differs in its last bits, and always the same way, which would look like a clear change. */
    private static double beyondRounding(double from, double to) {
        return Math.abs(to - from) <= ROUNDING_ULPS * Math.ulp(from) ? 0 : to - from;
    }

    boolean isEmpty() {
        return differences.count() == 0;
    }

    Difference difference() {
        Estimate estimate = estimate();
        return new Difference(
                baseline.name, areShares(), differences.count(), estimate.mean(), estimate.low(), estimate.high());
    }

    Certainty certainty() {
        return new Certainty("the difference in " + Names.quote(baseline.name), areShares(), estimate(), differences);
    }

    private boolean areShares() {
        return baseline.isBoolean && changed.isBoolean;
    }

    private Estimate estimate() {
        return areShares()
                ? Estimate.ofPairedShares(higher, lower, differences.count())
                : Estimate.ofMean(differences.mean(), differences.variance(), differences.count());
    }
}

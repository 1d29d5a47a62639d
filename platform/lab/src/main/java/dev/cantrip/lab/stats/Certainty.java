package dev.cantrip.lab.stats;

import dev.cantrip.lab.batch.Shortfall;

/**
 * How well one mean is known so far, and what it would take to know it to a precision. A precision is a share of the mean,
 * or for a boolean of all runs.
 *
 * @param subject the mean as a note names it
 */
public record Certainty(String subject, boolean isBoolean, Estimate estimate, Moments moments) {
    /** By this many runs, a result that has never varied is taken to be constant. */
    public static final int SETTLED_RUNS = 1_000;

    /** A copy with that estimate's width, whose precision is a share of {@code size} and not of its own mean. */
    public Certainty judgedAgainst(Estimate own, double size) {
        return new Certainty(subject, false, new Estimate(size, size - own.reach(), size + own.reach()), moments);
    }

    public boolean isWithin(double precision) {
        return shortBy(precision) <= 1;
    }

    public boolean mayBeZero() {
        return !isBoolean && excess(1) > 1;
    }

    /**
     * How many runs the precision needs. It is more than are done unless it is met, and infinite while there is no
     * interval.
     */
    public double runsNeeded(int done, double precision) {
        double factor = shortBy(precision);
        double wanted = factor <= 1 ? 0 : Double.isNaN(factor) ? Double.POSITIVE_INFINITY : done * factor + 1;
        return Math.max(wanted, moments.variance() > 0 ? 0 : SETTLED_RUNS);
    }

    /**
     * How many times the values there must be. An interval narrows with the root of their number. Student's also needs the
     * mean to be close to normal, which by Cochran's rule takes 25 × skewness² values: about 25 of a rare, large one.
     */
    private double shortBy(double precision) {
        double excess = excess(precision);
        double skew = isBoolean ? 0 : moments.skew();
        return Math.max(excess * excess, Shortfall.OFTEN_ENOUGH * skew * skew / moments.count());
    }

    /** How many times too far the interval reaches, or NaN if there is none yet. */
    private double excess(double precision) {
        double reach = estimate.reach();
        return reach == 0 ? 0 : reach / (precision * (isBoolean ? 1 : Math.abs(estimate.mean())));
    }
}

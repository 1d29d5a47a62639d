package dev.cantrip.lab.batch;

/**
 * An outcome that has not been seen often enough for the intervals to allow for it.
 *
 * @param finding the first part of a sentence that says so
 * @param expected how often it should have been seen by now, going by its odds
 * @param seen how often it has been
 * @param stream the one that it is rolled on, as the finding names it
 */
public record Shortfall(String finding, double expected, long seen, String stream) {
    /** With this many of a rare outcome, about 94% of the 95% intervals of a mean that it dominates hold the truth. */
    public static final int OFTEN_ENOUGH = 25;

    /** Estimates how many runs will show it often enough. That is always more than are done. */
    public double runsNeeded(int done) {
        return Math.max(done + 1.0, done * (OFTEN_ENOUGH / expected));
    }

    public Shortfall within(String variant) {
        return variant.isEmpty() ? this : new Shortfall(finding + " (" + variant + ")", expected, seen, stream);
    }

    public String sentence() {
        return finding + ", so a result that depends on it may lie outside its interval.";
    }
}

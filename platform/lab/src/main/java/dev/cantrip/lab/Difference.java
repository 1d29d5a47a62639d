package dev.cantrip.lab;

/**
 * How a result changed between runs on the same seeds: the compared variant's minus the baseline's.
 *
 * @param count how many pairs both gave it
 * @param low the start of the mean's 95% interval, or NaN for one pair of numbers
 * @param high its end
 */
public record Difference(String name, boolean isBoolean, int count, double mean, double low, double high) {
    /** Whether the interval leaves out 0. */
    public boolean isClear() {
        return low > 0 || high < 0;
    }
}

package dev.cantrip.lab;

/**
 * How a result changed between runs on the same seeds: the compared variant's minus the baseline's.
 *
 * @param count how many pairs both gave it
 * @param low the start of the mean's 95% interval, or NaN for one pair of numbers
 * @param high its end
 * @param isClear whether the interval leaves out 0. Among many variants, it must do so even when it is widened for their
 *     number
 */
public record Difference(
        String name, boolean isBoolean, int count, double mean, double low, double high, boolean isClear) {
    /** Of a comparison on its own. */
    public Difference(String name, boolean isBoolean, int count, double mean, double low, double high) {
        this(name, isBoolean, count, mean, low, high, low > 0 || high < 0);
    }
}

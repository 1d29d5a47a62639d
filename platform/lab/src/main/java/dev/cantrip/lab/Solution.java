package dev.cantrip.lab;

/**
 * The value of a parameter at which a result's mean reaches a target.
 *
 * @param value NaN if none in the range does, and then so are the others
 * @param low the start of its 95% interval: the nearest value below that clearly misses the target, or the range's start
 * @param high its end
 */
public record Solution(String param, String metric, double target, double value, double low, double high) {
    public boolean isFound() {
        return !Double.isNaN(value);
    }
}

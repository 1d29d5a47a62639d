package dev.cantrip.lab;

/**
 * What one point of a parameter adds to a result. The intervals of a report's weights all hold together, 19 times in 20.
 *
 * @param isBoolean whether the result is a share, so that 0.01 is a percentage point
 * @param step how far the parameter was moved. The change in the result is divided by it
 */
public record Weight(
        String param, String metric, boolean isBoolean, double step, double mean, double low, double high) {}

package dev.cantrip.lab.report;

import dev.cantrip.error.Numbers;
import dev.cantrip.lab.Breakdown;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;

/** How the page and the terminal write a report's numbers. */
public final class Figures {
    private static final MathContext BRIEF = new MathContext(4);
    private static final String NONE = "–";

    private Figures() {}

    /** {@code 10,000}. */
    public static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** Four significant digits, but every digit before the point. */
    public static String brief(double value) {
        if (!Double.isFinite(value)) {
            return NONE;
        }
        return Numbers.format(
                Math.abs(value) >= 1000
                        ? Math.rint(value)
                        : new BigDecimal(value).round(BRIEF).doubleValue());
    }

    /** One run's result, with more digits if it takes more to tell the runs apart. */
    public static String value(Metric metric, double value) {
        double digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(metric.deviation())) + 2;
        return digits > BRIEF.getPrecision() && Double.isFinite(digits) && metric.deviation() < 10
                ? exact(new BigDecimal(value)
                        .round(new MathContext((int) Math.min(digits, 15)))
                        .doubleValue())
                : brief(value);
    }

    /** The shortest digits that read back as the same number. */
    public static String exact(double value) {
        BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
        return Math.abs(digits.scale()) < 25 ? digits.toPlainString() : digits.toString();
    }

    /** {@code armor=30 elite=true}. */
    public static String params(Map<String, Object> values) {
        return values.entrySet().stream()
                .map(each -> each.getKey() + "="
                        + (each.getValue() instanceof Double number ? exact(number) : each.getValue()))
                .collect(Collectors.joining(" "));
    }

    public static String percent(double share) {
        return Double.isNaN(share) ? "" : String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    public static String mean(Metric metric) {
        return asFineAs(metric.mean(), metric.high() - metric.low(), metric.isBoolean());
    }

    /** {@code 3.81 to 4.24}. */
    public static String interval(Metric metric) {
        return interval(
                metric.low(), metric.high(), end -> asFineAs(end, metric.high() - metric.low(), metric.isBoolean()));
    }

    public static String mean(Difference difference) {
        return signed(difference, difference.mean());
    }

    public static String interval(Difference difference) {
        return interval(difference.low(), difference.high(), end -> signed(difference, end));
    }

    public static String verdict(Difference difference) {
        return !difference.isClear() ? "no clear difference" : difference.low() > 0 ? "higher" : "lower";
    }

    /** {@code +10 −10}, without a side that is 0. */
    public static String change(Breakdown.AttributeRow row) {
        return ((row.gained() > 0 ? "+" + brief(row.gained()) : "") + (row.lost() > 0 ? " −" + brief(row.lost()) : ""))
                .strip();
    }

    public static String cause(Breakdown.AttributeRow row) {
        return row.cause().isEmpty() ? "set directly" : row.cause();
    }

    /** {@code cooldown 3.2, cost 1}. */
    public static String reasons(Breakdown.AbilityRow row) {
        return row.reasons().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(reason -> reason.getKey() + " " + brief(reason.getValue()))
                .collect(Collectors.joining(", "));
    }

    private static String interval(double low, double high, DoubleFunction<String> end) {
        return Double.isFinite(high - low) ? end.apply(low) + " to " + end.apply(high) : NONE;
    }

    private static String signed(Difference difference, double value) {
        return (value > 0 ? "+" : "") + asFineAs(value, difference.high() - difference.low(), difference.isBoolean());
    }

    /** With the digits that an interval of that width supports: the two that its reach begins with. */
    private static String asFineAs(double value, double width, boolean isShare) {
        double scale = isShare ? 100 : 1;
        int places = 1 - (int) Math.floor(Math.log10(scale * width / 2));
        String digits = width > 0 && Double.isFinite(width) && places < 12 && Math.abs(value) < 1e15
                ? BigDecimal.valueOf(scale * value)
                        .setScale(Math.max(0, places), RoundingMode.HALF_UP)
                        .toPlainString()
                : Numbers.format(scale * value);
        return digits + (isShare ? "%" : "");
    }

    /** The least of 1, 2 or 5 times a power of ten that covers a span in so many steps. It is 1 for no span. */
    public static BigDecimal roundStep(BigDecimal span, int steps) {
        if (span.signum() == 0) {
            return BigDecimal.ONE;
        }
        BigDecimal least = span.divide(BigDecimal.valueOf(steps), new MathContext(1, RoundingMode.UP));
        int digit = least.unscaledValue().intValue();
        return BigDecimal.valueOf(digit <= 2 ? digit : digit <= 5 ? 5 : 10, least.scale());
    }
}

package dev.cantrip.lab.report;

import dev.cantrip.error.Numbers;
import dev.cantrip.lab.Breakdown;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Ranking;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Solution;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.Weight;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
                .map(each -> each.getKey() + "=" + param(each.getValue()))
                .collect(Collectors.joining(" "));
    }

    static String param(Object value) {
        return value instanceof Double number ? exact(number) : value.toString();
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

    /** {@code ±0.21}, to the interval's further end. */
    public static String reach(Metric metric) {
        double reach = Math.max(metric.high() - metric.mean(), metric.mean() - metric.low());
        return Double.isNaN(reach) ? "" : "±" + asFineAs(reach, metric.high() - metric.low(), metric.isBoolean());
    }

    /** A weight is written as the difference that one point makes. */
    public static Difference difference(Weight weight) {
        return new Difference(weight.param(), weight.isBoolean(), 0, weight.mean(), weight.low(), weight.high());
    }

    /** {@code 1,000 runs}, or for several variants all of theirs. */
    public static String runs(Report report) {
        if (!report.variants().isEmpty()) {
            int variants = report.variants().size();
            return count(variants) + (variants == 1 ? " variant, " : " variants, ") + count(report.totalRuns())
                    + " runs in all";
        }
        int runs = report.baseline().runs();
        return count(runs) + (report.compared().isPresent() ? " pair" : " run") + (runs == 1 ? "" : "s");
    }

    /** A ranking's conclusion, in sentences. */
    public static List<String> verdict(Ranking ranking) {
        long tied = ranking.places().stream().filter(Ranking.Place::tied).count() - 1;
        String first = ranking.best().label() + " has the " + (ranking.least() ? "least " : "most ") + ranking.metric()
                + (tied == 0
                        ? "."
                        : ", but " + count(tied) + (tied == 1 ? " other" : " others") + " cannot be told from it.");
        return ranking.confirmed()
                ? List.of(
                        first,
                        "Its figures are from " + count(ranking.best().runs())
                                + " fresh runs, so the luck that put it first does not flatter them.")
                : List.of(first);
    }

    public static String verdict(Ranking.Place place) {
        return place.rank() == 1 ? "best" : place.tied() ? "too close to call" : "behind";
    }

    /** A solution, or that there is none, in a sentence. */
    public static String verdict(Solution solution, List<Variant> tried) {
        List<Metric> metrics = tried.stream()
                .flatMap(each -> Stream.ofNullable(each.metrics().get(solution.metric())))
                .sorted(Comparator.comparingDouble(Metric::mean))
                .toList();
        boolean isShare = metrics.stream().allMatch(Metric::isBoolean);
        String target = isShare ? Numbers.format(100 * solution.target()) + "%" : Numbers.format(solution.target());
        if (solution.isFound()) {
            double width = solution.high() - solution.low();
            String value = tried.stream()
                            .anyMatch(each -> Objects.equals(each.params().get(solution.param()), solution.value()))
                    ? exact(solution.value())
                    : asFineAs(solution.value(), width, false);
            return solution.metric() + " reaches " + target + " at " + solution.param() + "=" + value
                    + " (95% interval " + exact(solution.low()) + " to " + exact(solution.high()) + ").";
        }
        return "No value of " + solution.param() + " in the range brings " + solution.metric() + " to " + target
                + (metrics.isEmpty()
                        ? "."
                        : ": it stays between " + mean(metrics.get(0)) + " and " + mean(metrics.get(metrics.size() - 1))
                                + ".");
    }

    /** {@code Health lost}: the section of the meter that a row is in. */
    public static String section(Breakdown.MeterRow row) {
        return row.attribute() + (row.gain() ? " gained" : " lost");
    }

    /** {@code Hit.Critical 5.0%, Hit.Blocked 12.0%}. */
    public static String tags(Breakdown.MeterRow row) {
        return row.tags().entrySet().stream()
                .map(tag -> tag.getKey() + " " + percent(tag.getValue()))
                .collect(Collectors.joining(", "));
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
        if (Double.isNaN(value)) {
            return NONE;
        }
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

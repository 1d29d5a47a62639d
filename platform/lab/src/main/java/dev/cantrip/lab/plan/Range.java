package dev.cantrip.lab.plan;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.lab.report.Figures;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Numbers from one to another, rising or falling. It counts in decimal, so that steps of 0.1 land on 0.3 and reach the end.
 *
 * @param step NaN if none was given
 */
public record Range(double from, double to, double step) {
    private static final String NUMBER = "([-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[eE][-+]?\\d+)?)";
    private static final Pattern TEXT = Pattern.compile(NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");

    public Range {
        Numbers.finite("The start of a range", from);
        Numbers.finite("The end of a range", to);
        if (!Double.isNaN(step) && Numbers.finite("The step of a range", step) == 0) {
            throw new CantripException("The step of a range cannot be 0.");
        }
    }

    /** {@code 0..100} or {@code 0..100:10}. */
    public static Optional<Range> parse(String text) {
        Matcher parts = TEXT.matcher(text.strip());
        return parts.matches()
                ? Optional.of(new Range(
                        Double.parseDouble(parts.group(1)),
                        Double.parseDouble(parts.group(2)),
                        parts.group(3) == null ? Double.NaN : Double.parseDouble(parts.group(3))))
                : Optional.empty();
    }

    /** How many values it has. The step is 1 if none was given. */
    public double size() {
        BigDecimal span = BigDecimal.valueOf(to).subtract(BigDecimal.valueOf(from));
        return span.abs().divideToIntegralValue(stride()).doubleValue() + 1;
    }

    public double at(int index) {
        BigDecimal steps = BigDecimal.valueOf(to < from ? -index : index);
        return BigDecimal.valueOf(from).add(stride().multiply(steps)).doubleValue();
    }

    /** All of them. {@code what} begins the sentence that refuses too few or too many. */
    public List<Double> values(String what, int fewest, int most) {
        double size = size();
        if (size < fewest || size > most) {
            throw new CantripException(what + " has from " + fewest + " to " + Figures.count(most) + " points, but "
                    + Numbers.format(from) + " to " + Numbers.format(to) + " in steps of "
                    + Numbers.format(stride().doubleValue()) + " has " + Numbers.format(size) + ".");
        }
        return IntStream.range(0, (int) size).mapToObj(this::at).toList();
    }

    private BigDecimal stride() {
        return Double.isNaN(step) ? BigDecimal.ONE : BigDecimal.valueOf(Math.abs(step));
    }
}

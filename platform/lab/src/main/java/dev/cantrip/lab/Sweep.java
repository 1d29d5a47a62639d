package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The values that one parameter takes in turn. */
record Sweep(String param, List<Double> values) {
    private static final int MOST_POINTS = 200;
    private static final String NUMBER = "([-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[eE][-+]?\\d+)?)";
    private static final Pattern TEXT =
            Pattern.compile("([^=]+)=" + NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");

    static Sweep parse(String text) {
        Matcher parts = TEXT.matcher(text);
        if (!parts.matches()) {
            throw new CantripException(
                    "A sweep is NAME=FROM..TO:STEP, such as armor=0..100:10, not " + Names.quote(text) + ".");
        }
        return of(
                parts.group(1),
                Double.parseDouble(parts.group(2)),
                Double.parseDouble(parts.group(3)),
                parts.group(4) == null ? 1 : Double.parseDouble(parts.group(4)));
    }

    /** It counts in decimal, so that steps of 0.1 land on 0.3 and reach the end. */
    static Sweep of(String param, double from, double to, double step) {
        BigDecimal start = BigDecimal.valueOf(Numbers.finite("The start of a sweep", from));
        BigDecimal span =
                BigDecimal.valueOf(Numbers.finite("The end of a sweep", to)).subtract(start);
        BigDecimal size = BigDecimal.valueOf(Math.abs(Numbers.finite("The step of a sweep", step)));
        if (size.signum() == 0) {
            throw new CantripException("The step of a sweep cannot be 0.");
        }
        double points = span.abs().divideToIntegralValue(size).doubleValue() + 1;
        if (points < 2 || points > MOST_POINTS) {
            throw new CantripException("A sweep has from 2 to " + MOST_POINTS + " points, but " + Numbers.format(from)
                    + " to " + Numbers.format(to) + " in steps of " + Numbers.format(step) + " has "
                    + Numbers.format(points) + ".");
        }
        return new Sweep(
                param,
                IntStream.range(0, (int) points)
                        .mapToObj(i -> start.add(size.multiply(BigDecimal.valueOf((long) i * span.signum())))
                                .doubleValue())
                        .toList());
    }
}

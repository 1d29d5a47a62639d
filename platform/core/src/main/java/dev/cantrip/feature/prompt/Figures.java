package dev.cantrip.feature.prompt;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Numbers as the prompt shows them: short enough to scan, and the same in every locale. */
public final class Figures {
    private static final int DIGITS = 3;
    private static final double LARGE = 1e15;
    private static final double SMALL = 1e-6;

    private Figures() {}

    /** To three decimal places, or three significant digits where that says more. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        double size = Math.abs(value);
        var exact = BigDecimal.valueOf(value);
        if (size >= LARGE || (size < SMALL && size > 0)) {
            return exact.round(new MathContext(DIGITS))
                    .stripTrailingZeros()
                    .toString()
                    .toLowerCase(Locale.ROOT);
        }
        BigDecimal rounded =
                size < 1 ? exact.round(new MathContext(DIGITS)) : exact.setScale(DIGITS, RoundingMode.HALF_UP);
        return rounded.stripTrailingZeros().toPlainString();
    }

    public static String seconds(double seconds) {
        return number(seconds) + "s";
    }

    /** {@code 1 change}, {@code 1,200 changes}, {@code 2 entities}. */
    public static String count(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? noun : plural(noun));
    }

    /** By the regular rules of English. */
    public static String plural(String noun) {
        if (noun.matches(".*[^aeiou]y")) {
            return noun.substring(0, noun.length() - 1) + "ies";
        }
        return noun + (noun.matches(".*(s|x|ch|sh)") ? "es" : "s");
    }

    /** What follows the name of something that is there more than once: a space and {@code ×3}. Otherwise it is empty. */
    public static String times(int count) {
        return count > 1 ? " ×" + count : "";
    }
}

package dev.cantrip.error;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Checks numbers, and writes them for people. */
public final class Numbers {
    private static final MathContext SHOWN = new MathContext(8);

    private Numbers() {}

    /**
     * The mistake of a number that is not allowed. Its sentence is the label and then the fault.
     *
     * @param label may end in an option's name, in quotes, which the mistake is then about
     */
    public static CantripException mistake(String label, String fault) {
        var mistake = new CantripException(label + " " + fault);
        int opening = label.lastIndexOf('\'', label.length() - 2);
        return label.endsWith("'") && opening >= 0
                ? mistake.about(label.substring(opening + 1, label.length() - 1))
                : mistake;
    }

    public static double finite(String what, double value) {
        if (!Double.isFinite(value)) {
            throw mistake(what, "must be a finite number, not " + format(value) + ".");
        }
        return value;
    }

    public static int atLeastOne(String what, int value) {
        if (value < 1) {
            throw mistake(what, "must be 1 or more, not " + value + ".");
        }
        return value;
    }

    /** Eight significant digits, but every digit before the point, and no trailing zeros. */
    public static String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        // Most numbers have few digits, and need no rounding.
        long tenThousandths = Math.round(value * 1e4);
        if (Math.abs(value) < 1e4 && tenThousandths / 1e4 == value) {
            return withFourDecimalsAtMost(tenThousandths);
        }
        BigDecimal exact = new BigDecimal(value);
        double size = Math.abs(value);
        if (size >= 1e21 || (size < 1e-7 && size > 0)) {
            return exact.round(SHOWN).stripTrailingZeros().toString().toLowerCase(Locale.ROOT);
        }
        return (size >= 1e8 ? exact.setScale(0, RoundingMode.HALF_UP) : exact.round(SHOWN))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** {@code 100 → 64}. */
    public static String change(double from, double to) {
        return format(from) + " → " + format(to);
    }

    private static String withFourDecimalsAtMost(long tenThousandths) {
        var text = new StringBuilder(tenThousandths < 0 ? "-" : "").append(Math.abs(tenThousandths) / 10_000);
        long rest = Math.abs(tenThousandths) % 10_000;
        if (rest > 0) {
            text.append('.');
        }
        for (; rest > 0; rest = rest % 1000 * 10) {
            text.append(rest / 1000);
        }
        return text.toString();
    }
}

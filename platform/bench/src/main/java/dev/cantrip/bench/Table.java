package dev.cantrip.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Figures beside their targets, as Markdown. */
final class Table {
    /** No target. */
    static final double NONE = Double.NaN;

    private final StringBuilder text = new StringBuilder();

    /** The first column is a name, and the rest are figures. */
    Table(String... headings) {
        row(headings);
        text.append("|---").append("|--:".repeat(headings.length - 1)).append("|\n");
    }

    void row(String... cells) {
        text.append("| ").append(String.join(" | ", cells)).append(" |\n");
    }

    /** Whole from 100 up, and to three digits below. */
    static String figure(double value) {
        return Math.abs(value) >= 100
                ? String.format(Locale.ROOT, "%,.0f", value)
                : new BigDecimal(value)
                        .round(new MathContext(3))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** The most that a figure may be, and whether it is more. */
    static String target(double value, double most) {
        return Double.isNaN(most) ? "" : figure(most) + (value > most ? ", **missed**" : "");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

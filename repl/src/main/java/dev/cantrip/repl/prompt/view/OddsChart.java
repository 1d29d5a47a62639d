package dev.cantrip.repl.prompt.view;

import dev.cantrip.chance.Odds;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Draws odds as a bar for each outcome or, where there are too many, for each range of them. */
public final class OddsChart {
    public static final String NOT_EXACT = "Not exact: a next or a range, for one, is tried at only 100 points.";

    private static final int MOST_ROWS = 30;
    private static final int SHORTEST_BAR = 8;
    private static final int LONGEST_BAR = 40;
    private static final int LONGEST_STRING = 30;
    /** The gaps between the columns, and the prompt's own margin. */
    private static final int MARGINS = 8;

    private static final String EIGHTHS = "▏▎▍▌▋▊▉";

    /** Each end of a long distribution gets one row for up to this much, or the tails of many dice would fill the chart. */
    private static final double TAIL = 0.0005;

    private record Row(String label, double probability) {}

    private OddsChart() {}

    public static List<Text> draw(Odds odds, int width) {
        List<Odds.Outcome> all = odds.outcomes();
        List<Row> rows = all.size() <= MOST_ROWS
                ? all.stream().map(each -> row(List.of(each))).toList()
                : odds.isNumeric() ? ranges(all) : likeliest(all);
        List<Text> lines = bars(rows, width);
        lines.add(summary(odds));
        if (!odds.isExact()) {
            lines.add(Text.of(Style.WARNING, NOT_EXACT));
        }
        return lines;
    }

    private static List<Text> bars(List<Row> rows, int width) {
        int labels =
                rows.stream().mapToInt(row -> Text.of(row.label).width()).max().orElse(0);
        int shares = rows.stream()
                .mapToInt(row -> percent(row.probability).length())
                .max()
                .orElse(0);
        double most = rows.stream().mapToDouble(Row::probability).max().orElse(1);
        int room = Math.max(SHORTEST_BAR, Math.min(LONGEST_BAR, width - labels - shares - MARGINS));
        List<Text> lines = new ArrayList<>();
        for (Row row : rows) {
            int eighths = (int) Math.round(row.probability / most * room * 8);
            String bar = "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : EIGHTHS.charAt(eighths % 8 - 1));
            lines.add(right(Text.of(row.label), labels)
                    .and(right(Text.of(Style.FAINT, percent(row.probability)), shares + 2))
                    .and(Style.NUMBER, bar.isEmpty() ? "" : "  " + bar));
        }
        return lines;
    }

    private static Text right(Text text, int width) {
        return Text.of(" ".repeat(width - text.width())).and(text);
    }

    /** Neither what can fail nor what can happen is rounded to a certainty. */
    public static String percent(double probability) {
        if (probability > 0 && probability < 1e-6) {
            return "<0.0001%";
        }
        BigDecimal share = BigDecimal.valueOf(probability * 100);
        share = probability < 0.01 ? share.round(new MathContext(2)) : share.setScale(2, RoundingMode.HALF_UP);
        return probability < 1 && share.intValue() == 100
                ? ">99.99%"
                : share.stripTrailingZeros().toPlainString() + "%";
    }

    private static Text summary(Odds odds) {
        String count = Figures.count(odds.outcomes().size(), "outcome");
        if (!odds.isNumeric()) {
            return Text.of(Style.FAINT, count);
        }
        return Text.of(Style.STRONG, "mean " + Figures.number(odds.mean()))
                .and(", from " + Figures.number(odds.min()) + " to " + Figures.number(odds.max()))
                .and(Style.FAINT, "  " + count);
    }

    /** Ranges of one round width, between a row for each tail. */
    private static List<Row> ranges(List<Odds.Outcome> all) {
        int from = tailLength(all, 0, 1);
        int to = all.size() - tailLength(all, all.size() - 1, -1);
        List<Row> rows = new ArrayList<>();
        if (from > 0) {
            rows.add(row(all.subList(0, from)));
        }
        if (from < to) {
            int room = MOST_ROWS - 3;
            double step = roundUp(number(all.get(to - 1)) / room - number(all.get(from)) / room);
            int start = from;
            for (int i = from + 1; i <= to; i++) {
                double bin = bin(all.get(start), step);
                double next = i == to ? bin + 1 : bin(all.get(i), step);
                if (i == to || next != bin) {
                    rows.add(row(all.subList(start, i)));
                    start = i;
                }
                if (next > bin + 1) {
                    rows.add(new Row("…", 0));
                }
            }
        }
        if (to < all.size()) {
            rows.add(row(all.subList(to, all.size())));
        }
        return rows;
    }

    /** The small addition keeps 0.3 out of the range below it. */
    private static double bin(Odds.Outcome outcome, double step) {
        return Math.floor(number(outcome) / step + 1e-9);
    }

    /** An infinite value is a tail of its own, since no range can hold it. */
    private static int tailLength(List<Odds.Outcome> all, int end, int direction) {
        if (Double.isInfinite(number(all.get(end)))) {
            return 1;
        }
        int length = 0;
        for (double sum = all.get(end).probability();
                sum <= TAIL;
                sum += all.get(end + length * direction).probability()) {
            length++;
        }
        return length;
    }

    /** To 1, 2 or 5 times a power of ten. */
    private static double roundUp(double step) {
        double power = Math.pow(10, Math.floor(Math.log10(step)));
        if (power == 0) {
            return 1;
        }
        double digit = step / power;
        return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    }

    private static List<Row> likeliest(List<Odds.Outcome> all) {
        List<Odds.Outcome> sorted = all.stream()
                .sorted(Comparator.comparingDouble(Odds.Outcome::probability).reversed())
                .toList();
        List<Row> rows = new ArrayList<>();
        sorted.subList(0, MOST_ROWS - 1).forEach(each -> rows.add(row(List.of(each))));
        List<Odds.Outcome> rest = sorted.subList(MOST_ROWS - 1, sorted.size());
        rows.add(new Row(Figures.count(rest.size(), "other"), row(rest).probability));
        return rows;
    }

    private static Row row(List<Odds.Outcome> some) {
        String last =
                some.size() == 1 ? "" : " to " + label(some.get(some.size() - 1).value());
        return new Row(
                label(some.get(0).value()) + last,
                some.stream().mapToDouble(Odds.Outcome::probability).sum());
    }

    /** An outcome's value. A string is quoted, and a long one cut short. */
    public static String label(Object value) {
        if (value instanceof String text) {
            boolean fits = text.codePointCount(0, text.length()) <= LONGEST_STRING;
            return Names.quote(fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_STRING - 1)) + "…");
        }
        return value instanceof Double number ? Numbers.format(number) : value.toString();
    }

    private static double number(Odds.Outcome outcome) {
        return outcome.value() instanceof Boolean flag ? (flag ? 1 : 0) : (Double) outcome.value();
    }
}

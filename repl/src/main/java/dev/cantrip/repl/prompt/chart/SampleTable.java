package dev.cantrip.repl.prompt.chart;

import dev.cantrip.error.Numbers;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.chart.Samples.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lists samples with a row for each value of the first variable, and a column for each value of the second. */
public final class SampleTable {
    private static final String GAP = "  ";
    private static final String MISSING = "–";

    private SampleTable() {}

    /** Columns that do not fit in {@code width} go on in another block below. */
    public static List<Text> lines(Samples samples, int width) {
        Variable down = samples.variables().get(0);
        List<Text> names =
                column(down.name(), down.values().stream().map(Numbers::format).toList(), Style.NAME);
        var lines = new ArrayList<Text>();
        List<Text> block = names;
        for (List<Text> column : columns(samples)) {
            int filled = block.get(0).width();
            if (filled > names.get(0).width()
                    && filled + GAP.length() + column.get(0).width() > width) {
                lines.addAll(block);
                lines.add(Text.EMPTY);
                block = names;
            }
            block = beside(block, column);
        }
        lines.addAll(block);
        if (samples.variables().size() > 1 && samples.rolled()) {
            lines.add(Text.of(Style.FAINT, "Each is the mean, with the range in brackets."));
        }
        return lines;
    }

    private static List<List<Text>> columns(Samples samples) {
        if (samples.variables().size() > 1) {
            Variable across = samples.variables().get(1);
            return samples.series().stream()
                    .map(points -> column(across.at(points.get(0).at().get(1)), points, SampleTable::meanAndRange))
                    .toList();
        }
        List<Sample> points = samples.points();
        return samples.rolled()
                ? List.of(
                        column("mean", points, SampleTable::mean),
                        column("min", points, point -> number(point.min())),
                        column("max", points, point -> number(point.max())))
                : List.of(column("value", points, SampleTable::mean));
    }

    private static String meanAndRange(Sample point) {
        return mean(point) + (point.rolled() ? " (" + number(point.min()) + " to " + number(point.max()) + ")" : "");
    }

    private static String mean(Sample point) {
        return point.words().isEmpty() ? number(point.mean()) : point.words();
    }

    private static String number(double value) {
        return Double.isNaN(value) ? MISSING : Figures.number(value);
    }

    private static List<Text> column(String heading, List<Sample> points, Function<Sample, String> cell) {
        return column(heading, points.stream().map(cell).toList(), Style.PLAIN);
    }

    /** The heading, which has the column's full width, and the cells, with the units of their numbers in line. */
    private static List<Text> column(String heading, List<String> cells, Style style) {
        int digits = cells.stream().mapToInt(SampleTable::wholeDigits).max().orElseThrow();
        List<Text> aligned = cells.stream()
                .map(cell -> Text.of(" ".repeat(digits - wholeDigits(cell))).and(style, cell))
                .toList();
        int widest = aligned.stream().mapToInt(Text::width).max().orElseThrow();
        Text title = Text.of(Style.STRONG, heading);
        int width = Math.max(widest, title.width());
        var column = new ArrayList<>(List.of(spaces(width - title.width()).and(title)));
        aligned.forEach(cell -> column.add(spaces(width - widest).and(cell)));
        return column;
    }

    private static int wholeDigits(String cell) {
        return cell.length()
                - cell.replaceFirst("^(-?\\d+|" + MISSING + ")", "").length();
    }

    private static Text spaces(int count) {
        return Text.of(" ".repeat(count));
    }

    private static List<Text> beside(List<Text> left, List<Text> right) {
        var joined = new ArrayList<Text>();
        for (int row = 0; row < left.size(); row++) {
            Text padding = spaces(left.get(0).width() - left.get(row).width());
            joined.add(left.get(row).and(padding).and(GAP).and(right.get(row)));
        }
        return joined;
    }
}

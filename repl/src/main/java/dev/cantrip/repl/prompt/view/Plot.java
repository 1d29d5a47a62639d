package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Draws values over time as steps, since an attribute holds its value between changes. Each series has a line of its
 * own weight as well as colour, so a plot still reads when it is piped.
 */
public final class Plot {
    public static final int MAX_SERIES = 4;

    private static final int ROWS = 11;
    private static final int MIN_COLUMNS = 21;
    private static final int MAX_COLUMNS = 81;
    private static final int LEFT = 1;
    private static final int RIGHT = 2;
    private static final int UP = 4;
    private static final int DOWN = 8;

    /** The glyphs are indexed by the sides of a cell that the line touches. */
    private record Pen(Style style, String glyphs) {}

    private static final List<Pen> PENS = List.of(
            new Pen(Style.NAME, " ───│╯╰┴│╮╭┬│┤├┼"),
            new Pen(Style.WARNING, " ━━━┃┛┗┻┃┓┏┳┃┫┣╋"),
            new Pen(Style.KEYWORD, " ═══║╝╚╩║╗╔╦║╣╠╬"),
            new Pen(Style.GOOD, " ╌╌╌╎┘└┴╎┐┌┬╎┤├┼"));

    /** A value, and the time from which it held. */
    public record Point(double time, double value) {}

    /** The points are in order of time, and there is at least one. */
    public record Series(String name, List<Point> points) {}

    private final List<Series> series;
    private final double start;
    private final double end;
    private final double low;
    private final double high;

    private Plot(List<Series> series, double end) {
        this.series = series;
        this.end = end;
        start = series.stream().mapToDouble(one -> one.points.get(0).time).min().orElseThrow();
        var range = new DoubleSummaryStatistics();
        series.forEach(one -> range.combine(range(one)));
        double margin = range.getMin() == range.getMax() ? Math.max(1, Math.abs(range.getMax()) / 2) : 0;
        low = range.getMin() - margin;
        high = range.getMax() + margin;
    }

    /** Draws from the first point until {@code end}, which must be later, within {@code width} terminal columns. */
    public static List<Text> draw(List<Series> series, double end, int width) {
        return new Plot(series, end).draw(width);
    }

    private List<Text> draw(int width) {
        String[] labels = new String[ROWS];
        Arrays.fill(labels, "");
        labels[0] = Figures.number(high);
        labels[ROWS / 2] = Figures.number(high / 2 + low / 2);
        labels[ROWS - 1] = Figures.number(low);
        int margin = Arrays.stream(labels).mapToInt(String::length).max().orElseThrow();
        // An odd count puts the middle label under a column of its own.
        int columns = Math.max(MIN_COLUMNS, Math.min(MAX_COLUMNS, width - margin - 3)) - 1 | 1;
        List<int[][]> traces = series.stream().map(one -> trace(one, columns)).toList();

        var lines = new ArrayList<Text>();
        for (int row = 0; row < ROWS; row++) {
            String axis =
                    " ".repeat(margin - labels[row].length()) + labels[row] + (labels[row].isEmpty() ? " │" : " ┤");
            lines.add(Text.of(Style.FAINT, axis).and(paint(traces, row, columns)));
        }
        String half = "─".repeat(columns / 2 - 1);
        lines.add(Text.of(Style.FAINT, " ".repeat(margin) + " └┬" + half + "┬" + half + "┬"));
        lines.add(Text.of(Style.FAINT, " ".repeat(margin + 2) + times(columns)));
        lines.addAll(legend());
        return lines;
    }

    /** Which sides of each cell the series touches. A column spans every value in its time, so no spike is lost. */
    private int[][] trace(Series one, int columns) {
        int[][] sides = new int[ROWS][columns];
        int next = 1;
        int row = row(one.points.get(0).value);
        for (int column = column(one.points.get(0).time, columns); column < columns; column++) {
            sides[row][column] |= LEFT;
            int top = row;
            int bottom = row;
            while (next < one.points.size() && column(one.points.get(next).time, columns) <= column) {
                row = row(one.points.get(next++).value);
                top = Math.min(top, row);
                bottom = Math.max(bottom, row);
            }
            for (int between = top; between < bottom; between++) {
                sides[between][column] |= DOWN;
                sides[between + 1][column] |= UP;
            }
            sides[row][column] |= RIGHT;
        }
        return sides;
    }

    private int row(double value) {
        return (int) Math.round((high / 2 - value / 2) / (high / 2 - low / 2) * (ROWS - 1));
    }

    private int column(double time, int columns) {
        return (int) Math.round((time - start) / (end - start) * (columns - 1));
    }

    private static Text paint(List<int[][]> traces, int row, int columns) {
        Text line = Text.EMPTY;
        int drawn = 0;
        for (int column = 0; column < columns; column++) {
            for (int i = 0; i < traces.size() && drawn <= column; i++) {
                int sides = traces.get(i)[row][column];
                if (sides != 0) {
                    Pen pen = PENS.get(i);
                    line = line.and(" ".repeat(column - drawn)).and(pen.style, pen.glyphs.substring(sides, sides + 1));
                    drawn = column + 1;
                }
            }
        }
        return line;
    }

    private String times(int columns) {
        String first = Figures.seconds(start);
        String middle = Figures.seconds((start + end) / 2);
        String last = Figures.seconds(end);
        String left = first + " ".repeat(Math.max(1, columns / 2 - first.length() - middle.length() / 2)) + middle;
        return left + " ".repeat(Math.max(1, columns - left.length() - last.length())) + last;
    }

    private List<Text> legend() {
        var table = new Table();
        for (int i = 0; i < series.size(); i++) {
            Series one = series.get(i);
            Pen pen = PENS.get(i);
            DoubleSummaryStatistics range = range(one);
            table.row(
                    Text.of(pen.style, pen.glyphs.substring(1, 3)).and(" " + one.name),
                    Text.of("now " + Figures.number(one.points.get(one.points.size() - 1).value)),
                    Text.of(Style.FAINT, "min " + Figures.number(range.getMin())),
                    Text.of(Style.FAINT, "max " + Figures.number(range.getMax())));
        }
        return table.lines();
    }

    private static DoubleSummaryStatistics range(Series one) {
        return one.points.stream().mapToDouble(Point::value).summaryStatistics();
    }
}

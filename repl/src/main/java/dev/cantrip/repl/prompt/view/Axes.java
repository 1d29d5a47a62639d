package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * Two labelled axes, and the lines and shading between them. Each line has a weight of its own as well as a colour, so the
 * picture still reads when it is piped.
 */
public final class Axes {
    public static final int MOST_LINES = 4;
    public static final Text SHADE = Text.of(Style.FAINT, "░");

    private static final int MIN_COLUMNS = 21;
    private static final int MAX_COLUMNS = 81;
    private static final int LEFT = 1;
    private static final int RIGHT = 2;
    private static final int UP = 4;
    private static final int DOWN = 8;
    /** Values this close, for their size, differ only by rounding, which must not fill the picture. */
    private static final double FLAT = 1e-12;

    /** The glyphs are indexed by the sides of a cell that the line touches. */
    private record Pen(Style style, String glyphs) {}

    private static final List<Pen> PENS = List.of(
            new Pen(Style.NAME, " ───│╯╰┴│╮╭┬│┤├┼"),
            new Pen(Style.WARNING, " ━━━┃┛┗┻┃┓┏┳┃┫┣╋"),
            new Pen(Style.KEYWORD, " ═══║╝╚╩║╗╔╦║╣╠╬"),
            new Pen(Style.GOOD, " ╌╌╌╎┘└┴╎┐┌┬╎┤├┼"));

    private final double start;
    private final double end;
    private final double low;
    private final double high;
    private final int rows;
    private final int columns;
    private final String[] labels;
    private final int margin;
    private final List<Line> drawn = new ArrayList<>();
    private final boolean[][] shaded;

    /**
     * From {@code start} on the left to {@code end}, which must differ from it, within {@code width} terminal columns.
     *
     * @param values all that will be drawn, which must be finite
     * @param rows an odd number
     */
    public Axes(double start, double end, DoubleSummaryStatistics values, int rows, int width) {
        this.start = start;
        this.end = end;
        this.rows = rows;
        double size = Math.abs(values.getMax());
        double spare = values.getMax() - values.getMin() <= size * FLAT ? Math.max(1, size / 2) : 0;
        low = Math.max(-Double.MAX_VALUE, values.getMin() - spare);
        high = Math.min(Double.MAX_VALUE, values.getMax() + spare);
        labels = new String[rows];
        Arrays.fill(labels, "");
        labels[0] = Figures.number(high);
        labels[rows / 2] = Figures.number(high / 2 + low / 2);
        labels[rows - 1] = Figures.number(low);
        margin = Arrays.stream(labels).mapToInt(String::length).max().orElseThrow();
        // An odd count puts the middle label under a column of its own.
        columns = Math.max(MIN_COLUMNS, Math.min(MAX_COLUMNS, width - margin - 3)) - 1 | 1;
        shaded = new boolean[rows][columns];
    }

    /** Begins the next line, which passes under the earlier ones. */
    public Line line() {
        var line = new Line(PENS.get(drawn.size()));
        drawn.add(line);
        return line;
    }

    /** One line, drawn from left to right. A column spans every value that falls in it, so no spike is lost. */
    public final class Line {
        private final Pen pen;
        private final int[][] sides = new int[rows][columns];
        private boolean down;
        private double value;
        private int row;
        private int column;

        private Line(Pen pen) {
            this.pen = pen;
        }

        /** Goes straight there from the last point, or starts there. */
        public void to(double x, double y) {
            int first = column;
            int last = column(x);
            double from = value;
            value = y;
            if (!down) {
                down = true;
                row = row(y);
                column = last;
                sides[row][column] |= LEFT;
            }
            while (column < last) {
                sides[row][column] |= RIGHT;
                sides[row][++column] |= LEFT;
                climb(row(between(from, y, column - first, last - first)));
            }
            climb(row(y));
        }

        private void climb(int toRow) {
            for (int above = Math.min(row, toRow); above < Math.max(row, toRow); above++) {
                sides[above][column] |= DOWN;
                sides[above + 1][column] |= UP;
            }
            row = toRow;
        }

        /** Ends it, or leaves a gap until the next point. */
        public void lift() {
            if (down) {
                sides[row][column] |= RIGHT;
            }
            down = false;
        }

        /** A piece of it, for a legend. */
        public Text key() {
            return Text.of(pen.style, pen.glyphs.substring(1, 3));
        }
    }

    /** A range of values at one place. */
    public record Span(double x, double min, double max) {}

    /** Shades all that lies between two ranges, of which the second is not further left. */
    public void shade(Span from, Span to) {
        int first = column(from.x);
        int last = column(to.x);
        for (int column = first; column <= last; column++) {
            int top = row(between(from.max, to.max, column - first, last - first));
            int bottom = row(between(from.min, to.min, column - first, last - first));
            for (int row = top; row <= bottom; row++) {
                shaded[row][column] = true;
            }
        }
    }

    private static double between(double from, double to, int steps, int of) {
        double share = of == 0 ? 1 : (double) steps / of;
        return from == to ? to : from * (1 - share) + to * share;
    }

    private int row(double value) {
        return cell((high / 2 - value / 2) / (high / 2 - low / 2), rows);
    }

    private int column(double x) {
        return cell((x / 2 - start / 2) / (end / 2 - start / 2), columns);
    }

    private static int cell(double share, int cells) {
        return (int) Math.round(Math.max(0, Math.min(1, share)) * (cells - 1));
    }

    /** The picture, with the values along the bottom worded by the function. */
    public List<Text> lines(DoubleFunction<String> wording) {
        var lines = new ArrayList<Text>();
        for (int row = 0; row < rows; row++) {
            String axis =
                    " ".repeat(margin - labels[row].length()) + labels[row] + (labels[row].isEmpty() ? " │" : " ┤");
            lines.add(Text.of(Style.FAINT, axis).and(paint(row)));
        }
        String half = "─".repeat(columns / 2 - 1);
        lines.add(Text.of(Style.FAINT, " ".repeat(margin) + " └┬" + half + "┬" + half + "┬"));
        lines.add(Text.of(Style.FAINT, " ".repeat(margin + 2) + bottomLabels(wording)));
        return lines;
    }

    private Text paint(int row) {
        Text line = Text.EMPTY;
        int painted = 0;
        for (int column = 0; column < columns; column++) {
            Text glyph = glyph(row, column);
            if (glyph.width() > 0) {
                line = line.and(" ".repeat(column - painted)).and(glyph);
                painted = column + 1;
            }
        }
        return line;
    }

    private Text glyph(int row, int column) {
        for (Line line : drawn) {
            int sides = line.sides[row][column];
            if (sides != 0) {
                return Text.of(line.pen.style, line.pen.glyphs.substring(sides, sides + 1));
            }
        }
        return shaded[row][column] ? SHADE : Text.EMPTY;
    }

    private String bottomLabels(DoubleFunction<String> wording) {
        String first = wording.apply(start);
        String middle = wording.apply(start / 2 + end / 2);
        String last = wording.apply(end);
        String left = first + " ".repeat(Math.max(1, columns / 2 - first.length() - middle.length() / 2)) + middle;
        return left + " ".repeat(Math.max(1, columns - left.length() - last.length())) + last;
    }
}

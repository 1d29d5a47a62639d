package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Draws values over time as steps, since an attribute holds its value between changes. */
public final class Plot {
    public static final int MAX_SERIES = Axes.MOST_LINES;

    private static final int ROWS = 11;

    /** A value, and the time from which it held. */
    public record Point(double time, double value) {}

    /** The points are in order of time, and there is at least one. */
    public record Series(String name, List<Point> points) {}

    private Plot() {}

    /** Draws from the first point until {@code end}, which must be later, within {@code width} terminal columns. */
    public static List<Text> draw(List<Series> series, double end, int width) {
        double start =
                series.stream().mapToDouble(one -> one.points.get(0).time).min().orElseThrow();
        var all = new DoubleSummaryStatistics();
        series.forEach(one -> all.combine(range(one)));
        var axes = new Axes(start, end, all, ROWS, width);
        var legend = new Table();
        for (Series one : series) {
            Axes.Line line = axes.line();
            double now = one.points.get(0).value;
            for (Point point : one.points) {
                line.to(point.time, now);
                line.to(point.time, point.value);
                now = point.value;
            }
            line.to(end, now);
            line.lift();
            DoubleSummaryStatistics range = range(one);
            legend.row(
                    line.key().and(" " + one.name),
                    Text.of("now " + Figures.number(now)),
                    Text.of(Style.FAINT, "min " + Figures.number(range.getMin())),
                    Text.of(Style.FAINT, "max " + Figures.number(range.getMax())));
        }
        var lines = new ArrayList<>(axes.lines(Figures::seconds));
        lines.addAll(legend.lines());
        return lines;
    }

    private static DoubleSummaryStatistics range(Series one) {
        return one.points.stream().mapToDouble(Point::value).summaryStatistics();
    }
}

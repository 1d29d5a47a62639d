package dev.cantrip.repl.prompt.chart;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.chart.Samples.Sample;
import dev.cantrip.repl.prompt.view.Axes;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws samples as a line through their means, over the shaded range of their rolls. A second variable has a line for each value. */
public final class Chart {
    private static final int ROWS = 15;

    private Chart() {}

    /** Throws if they cannot be drawn, so that nothing is worked out in vain. */
    public static void check(List<Variable> variables) {
        Variable across = variables.get(0);
        if (across.values().size() < 2) {
            throw new CantripException("A chart needs at least two points, but " + across.name() + " has one.");
        }
        Variable last = variables.get(variables.size() - 1);
        if (variables.size() > 1 && last.values().size() > Axes.MOST_LINES) {
            throw new CantripException("A chart has room for " + Axes.MOST_LINES + " values of " + last.name()
                    + ", not " + last.values().size() + ". Give it a larger step, or use :table.");
        }
    }

    /** Within {@code width} terminal columns. A point that is not a finite number leaves a gap. */
    public static List<Text> draw(Samples samples, int width) {
        List<List<Sample>> series = samples.series();
        boolean shaded = samples.rolled() && series.size() == 1;
        DoubleSummaryStatistics values = values(samples.points(), shaded);
        if (values.getCount() == 0) {
            throw new CantripException("The expression gives no finite number to draw. :table lists what it gives.");
        }
        Variable across = samples.variables().get(0);
        List<Double> xs = across.values();
        var axes = new Axes(xs.get(0), xs.get(xs.size() - 1), values, ROWS, width);
        var legend = new ArrayList<Text>();
        for (List<Sample> points : series) {
            Axes.Line line = trace(axes, points, shaded);
            String name = samples.variables().size() > 1
                    ? samples.variables().get(1).at(points.get(0).at().get(1)) + (samples.rolled() ? " mean" : "")
                    : shaded ? "mean" : "value";
            legend.add(line.key().and(" " + name).and(Style.FAINT, ends(points, across)));
        }
        if (shaded) {
            legend.add(Axes.SHADE
                    .and(Axes.SHADE)
                    .and(" range")
                    .and(
                            Style.FAINT,
                            "  " + Figures.number(values.getMin()) + " to " + Figures.number(values.getMax())));
        }
        long infinite = samples.points().stream()
                .filter(point -> Double.isInfinite(point.min()) || Double.isInfinite(point.max()))
                .count();
        if (infinite > 0) {
            legend.add(Text.of(
                    Style.WARNING, "Not drawn: " + Figures.count(infinite, "point") + " where it is infinite."));
        }
        var lines = new ArrayList<>(axes.lines(Numbers::format));
        lines.addAll(legend);
        return lines;
    }

    private static DoubleSummaryStatistics values(List<Sample> points, boolean withRanges) {
        return points.stream()
                .filter(Sample::isFinite)
                .flatMapToDouble(
                        point -> withRanges ? DoubleStream.of(point.min(), point.max()) : DoubleStream.of(point.mean()))
                .summaryStatistics();
    }

    private static Axes.Line trace(Axes axes, List<Sample> points, boolean shaded) {
        Axes.Line line = axes.line();
        for (int i = 0; i < points.size(); i++) {
            Sample point = points.get(i);
            if (!point.isFinite()) {
                line.lift();
                continue;
            }
            line.to(point.at().get(0), point.mean());
            if (shaded) {
                axes.shade(span(i > 0 && points.get(i - 1).isFinite() ? points.get(i - 1) : point), span(point));
            }
        }
        line.lift();
        return line;
    }

    private static Axes.Span span(Sample point) {
        return new Axes.Span(point.at().get(0), point.min(), point.max());
    }

    /** The first value and the last, which the picture gives only roughly. */
    private static String ends(List<Sample> points, Variable across) {
        List<Sample> drawn = points.stream().filter(Sample::isFinite).toList();
        return drawn.isEmpty()
                ? "  none"
                : "  " + at(drawn.get(0), across) + ", " + at(drawn.get(drawn.size() - 1), across);
    }

    private static String at(Sample point, Variable across) {
        return Figures.number(point.mean()) + " at " + across.at(point.at().get(0));
    }
}

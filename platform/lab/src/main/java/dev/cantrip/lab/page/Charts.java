package dev.cantrip.lab.page;

import dev.cantrip.error.Numbers;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Solution;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.page.Chart.Point;
import dev.cantrip.lab.page.Chart.Range;
import dev.cantrip.lab.report.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The figures of a report's statistics. */
final class Charts {
    private static final int WIDTH = 340;
    private static final int MARGIN = 14;
    private static final List<String> TONES = List.of("a", "b");

    private Charts() {}

    /** One result under one or two variants. Bins may differ in width, so their heights are densities. */
    static Map<String, Object> distribution(List<Optional<Metric>> variants) {
        List<Metric> given = variants.stream().flatMap(Optional::stream).toList();
        if (given.stream().allMatch(Metric::isBoolean)) {
            return shares(variants);
        }
        Range across = Range.over(given.stream()
                .flatMapToDouble(metric -> metric.histogram().edges().stream().mapToDouble(edge -> edge)));
        Range up = Range.over(DoubleStream.concat(
                DoubleStream.of(0),
                given.stream()
                        .flatMapToDouble(metric -> IntStream.range(
                                        0, metric.histogram().counts().size())
                                .mapToDouble(bin -> density(metric, bin)))));
        Chart chart = new Chart(WIDTH, 130, MARGIN, across, up).ticksAcross(Numbers::format);
        for (int i = 0; i < variants.size(); i++) {
            String tone = TONES.get(i);
            variants.get(i).ifPresent(metric -> bars(chart, metric, (given.size() > 1 ? "bar over " : "bar ") + tone));
            variants.get(i)
                    .ifPresent(metric -> chart.line(
                            "mean " + tone,
                            List.of(new Point(metric.mean(), 0), new Point(metric.mean(), up.to())),
                            "mean " + Figures.mean(metric)));
        }
        return chart.model("Histogram");
    }

    private static double density(Metric metric, int bin) {
        List<Double> edges = metric.histogram().edges();
        double width = edges.get(1) - edges.get(0);
        return metric.histogram().counts().get(bin) / (double) metric.count() / (width > 0 ? width : 1);
    }

    private static void bars(Chart chart, Metric metric, String style) {
        List<Double> edges = metric.histogram().edges();
        for (int bin = 0; bin < edges.size() - 1; bin++) {
            int count = metric.histogram().counts().get(bin);
            if (count > 0) {
                chart.box(
                        style,
                        new Point(edges.get(bin), 0),
                        new Point(edges.get(bin + 1), density(metric, bin)),
                        Numbers.format(edges.get(bin)) + " up to " + Numbers.format(edges.get(bin + 1)) + ": "
                                + Figures.count(count));
            }
        }
    }

    private static Map<String, Object> shares(List<Optional<Metric>> variants) {
        Chart chart = new Chart(WIDTH, 130, MARGIN, new Range(0, 1), new Range(0, variants.size()))
                .ticksAcross(share -> Numbers.format(100 * share) + "%");
        for (int i = 0; i < variants.size(); i++) {
            double middle = variants.size() - i - 0.5;
            String tone = TONES.get(i);
            variants.get(i).ifPresent(metric -> {
                chart.box("track", new Point(0, middle - 0.3), new Point(1, middle + 0.3), "false");
                chart.box("bar " + tone, new Point(0, middle - 0.3), new Point(metric.mean(), middle + 0.3), "true");
                chart.line(
                        "whisker",
                        List.of(new Point(metric.low(), middle), new Point(metric.high(), middle)),
                        Figures.interval(metric));
            });
        }
        return chart.model("The share of runs in which it was true");
    }

    /** A result's mean as a parameter varies, inside the band of its intervals, with any target and its solution. */
    static Map<String, Object> curve(List<Variant> variants, String param, String name, Optional<Solution> solution) {
        ToDoubleFunction<Variant> across =
                point -> (Double) Objects.requireNonNull(point.params().get(param));
        Map<Double, Metric> points = new TreeMap<>();
        variants.stream()
                .filter(point -> point.metrics().containsKey(name))
                .forEach(point -> points.put(across.applyAsDouble(point), point.metric(name)));
        boolean isShare = points.values().stream().allMatch(Metric::isBoolean);
        Range up = Range.over(DoubleStream.concat(
                points.values().stream().flatMapToDouble(each -> DoubleStream.of(each.low(), each.mean(), each.high())),
                solution.stream().mapToDouble(Solution::target)));
        Range range = Range.over(variants.stream().mapToDouble(across));
        Chart chart = new Chart(WIDTH, 170, 46, range, up)
                .ticksUp(value -> isShare ? Numbers.format(100 * value) + "%" : Numbers.format(value))
                .ticksAcross(Numbers::format);
        solution.ifPresent(goal -> {
            chart.line(
                    "mean",
                    List.of(new Point(range.from(), goal.target()), new Point(range.to(), goal.target())),
                    "target");
            if (goal.isFound()) {
                chart.box(
                        "band b",
                        new Point(goal.low(), up.from()),
                        new Point(goal.high(), up.to()),
                        "the solution's interval");
            }
        });
        List<Point> band = new ArrayList<>(along(points, Metric::high));
        Collections.reverse(band);
        band.addAll(along(points, Metric::low));
        chart.line("band a", band, "95% interval").line("curve a", along(points, Metric::mean), "");
        points.forEach((value, metric) -> chart.dot(
                "a",
                new Point(value, metric.mean()),
                param + "=" + Numbers.format(value) + ": " + Figures.mean(metric) + " (" + Figures.interval(metric)
                        + ")"));
        return chart.model("The mean against " + param);
    }

    private static List<Point> along(Map<Double, Metric> points, ToDoubleFunction<Metric> height) {
        return points.entrySet().stream()
                .map(point -> new Point(point.getKey(), height.applyAsDouble(point.getValue())))
                .filter(point -> Double.isFinite(point.y()))
                .toList();
    }
}

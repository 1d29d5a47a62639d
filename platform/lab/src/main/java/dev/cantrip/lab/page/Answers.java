package dev.cantrip.lab.page;

import static dev.cantrip.lab.report.ReportData.fields;

import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Ranking;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Solution;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.report.Matrix;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The parts of the page that set variants side by side: the ranking, heat maps, differences, weights and a solution. */
record Answers(Report report) {
    private static final int MOST_ROWS = 40;
    private static final int MOST_COLUMNS = 30;
    private static final int MOST_RESULTS = 12;

    /** The strongest tint of a cell, in percent, on which its text can still be read. */
    private static final int DEEPEST_TINT = 62;

    Map<String, Object> model() {
        boolean listsVariants = report.weights().isEmpty() && report.solution().isEmpty();
        Optional<Matrix> matrix =
                Matrix.of(report).filter(each -> each.columns().size() <= MOST_COLUMNS);
        List<Variant> listed =
                report.ranking().isEmpty() && matrix.isEmpty() && listsVariants ? report.variants() : List.of();
        List<String> mapped = report.ranking()
                .map(ranking -> List.of(ranking.metric()))
                .orElseGet(
                        () -> Page.names(report.variants()).limit(MOST_RESULTS).toList());
        return fields(
                "ranking", report.ranking().map(Answers::ranking).stream().toList(),
                "weights", report.weights().isEmpty() ? List.of() : List.of(weights()),
                "solution", report.solution().map(this::solution).stream().toList(),
                "maps",
                        matrix.stream()
                                .flatMap(each -> mapped.stream().map(name -> heatMap(each, name)))
                                .toList(),
                "lists",
                        Page.names(listed)
                                .limit(MOST_RESULTS)
                                .map(name -> differences(listed, name))
                                .toList());
    }

    private static Map<String, Object> ranking(Ranking ranking) {
        List<Ranking.Place> shown = ranking.places().stream().limit(MOST_ROWS).toList();
        Chart.Range range = rangeOf(shown.stream().map(Ranking.Place::gap).toList());
        return fields(
                "metric", ranking.metric(),
                "sentences", String.join(" ", Figures.verdict(ranking)),
                "more", more(ranking.places().size()),
                "rows", shown.stream().map(place -> place(place, range)).toList());
    }

    private static Map<String, Object> place(Ranking.Place place, Chart.Range range) {
        return fields(
                "rank", place.rank(),
                "label", place.variant().label(),
                "mean", Figures.mean(place.metric()),
                "interval", Figures.interval(place.metric()),
                "gap", place.rank() == 1 ? "" : Figures.mean(place.gap()),
                "runs", Figures.count(place.variant().runs()),
                "verdict", Figures.verdict(place),
                "tone", place.rank() == 1 ? "c" : place.tied() ? "a" : "f",
                "span", span(place.gap(), range));
    }

    private Map<String, Object> weights() {
        List<Difference> all = report.weights().values().stream()
                .sorted(Comparator.comparingDouble(each -> -Math.abs(each.mean())))
                .map(Figures::difference)
                .toList();
        Chart.Range range = rangeOf(all);
        return fields(
                "metric", report.weights().values().iterator().next().metric(),
                "rows",
                        all.stream()
                                .map(each -> row(each.name(), "", each, range))
                                .toList());
    }

    private Map<String, Object> solution(Solution solution) {
        return fields(
                "sentence", Figures.verdict(solution, report.variants()),
                "chart", Charts.curve(report.variants(), solution.param(), solution.metric(), Optional.of(solution)));
    }

    private static Map<String, Object> differences(List<Variant> variants, String name) {
        List<Variant> paired = variants.stream()
                .filter(each -> each.differences().containsKey(name))
                .toList();
        List<Variant> shown = paired.stream().limit(MOST_ROWS).toList();
        Chart.Range range =
                rangeOf(shown.stream().map(each -> each.difference(name)).toList());
        return fields(
                "name", name,
                "more", more(paired.size()),
                "rows",
                        shown.stream()
                                .map(each -> row(
                                        each.label(), Figures.mean(each.metric(name)), each.difference(name), range))
                                .toList());
    }

    private static Map<String, Object> row(String label, String own, Difference difference, Chart.Range range) {
        return fields(
                "label",
                label,
                "own",
                own,
                "mean",
                Figures.mean(difference),
                "interval",
                Figures.interval(difference),
                "tone",
                !difference.isClear() ? "f" : difference.mean() > 0 ? "a" : "b",
                "span",
                span(difference, range));
    }

    private static Chart.Range rangeOf(List<Difference> all) {
        return Chart.Range.over(
                all.stream().flatMapToDouble(each -> DoubleStream.of(0, each.low(), each.mean(), each.high())));
    }

    /** Where 0, a mean and its interval lie across a cell. */
    private static Map<String, Object> span(Difference difference, Chart.Range range) {
        double mean = range.share(Double.isNaN(difference.mean()) ? 0 : difference.mean());
        double low = Double.isNaN(difference.low()) ? mean : range.share(difference.low());
        double high = Double.isNaN(difference.high()) ? mean : range.share(difference.high());
        return fields(
                "zero", Figures.percent(range.share(0)),
                "at", Figures.percent(mean),
                "from", Figures.percent(low),
                "width", Figures.percent(high - low));
    }

    private static Map<String, Object> heatMap(Matrix matrix, String name) {
        List<Matrix.Line> shown = matrix.rows().stream().limit(MOST_ROWS).toList();
        Chart.Range range = Chart.Range.over(shown.stream()
                .flatMap(row -> row.cells().stream())
                .flatMap(each -> Stream.ofNullable(each.metrics().get(name)))
                .mapToDouble(Metric::mean));
        return fields(
                "name", name,
                "corner", matrix.corner(),
                "columns", matrix.columns(),
                "more", more(matrix.rows().size()),
                "rows",
                        shown.stream()
                                .map(row -> fields(
                                        "heading", row.heading(),
                                        "cells",
                                                row.cells().stream()
                                                        .map(each -> cell(each, name, range))
                                                        .toList()))
                                .toList());
    }

    private static Map<String, Object> cell(Variant variant, String name, Chart.Range range) {
        Optional<Metric> metric = Optional.ofNullable(variant.metrics().get(name));
        double fromMiddle = metric.map(each -> 2 * range.share(each.mean()) - 1).orElse(0.0);
        return fields(
                "label", variant.label(),
                "mean", metric.map(Figures::mean).orElse(""),
                "reach", metric.map(Figures::reach).orElse(""),
                "tone", fromMiddle < 0 ? "b" : "a",
                "tint", Math.round(DEEPEST_TINT * Math.abs(fromMiddle)));
    }

    private static String more(int rows) {
        return rows > MOST_ROWS ? Figures.count(rows - MOST_ROWS) : "";
    }
}

package dev.cantrip.lab.report;

import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Ranking;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Reports and replays as tables for a spreadsheet. */
public final class Csv {
    private static final List<String> COLUMNS = List.of(
            "variant",
            "metric",
            "type",
            "count",
            "mean",
            "low",
            "high",
            "deviation",
            "lowest",
            "p5",
            "p25",
            "p50",
            "p75",
            "p95",
            "highest");

    /** A spreadsheet runs a cell that starts so, quoted or not. */
    private static final Pattern FORMULA = Pattern.compile("[\\s\\p{Z}]*[-=+@＝＋－＠]|[\\t\\r]");

    private final StringBuilder text = new StringBuilder();

    private Csv() {}

    /** Any rows. A {@code Double} keeps every digit, and a {@code String} stays text. */
    public static String of(List<? extends List<?>> rows) {
        Csv csv = new Csv();
        rows.forEach(row -> csv.row(row.stream()));
        return csv.text.toString();
    }

    public static String of(Report report) {
        Csv csv = new Csv();
        csv.row(COLUMNS.stream());
        List<Variant> many = Stream.concat(report.sweep().stream(), report.variants().stream())
                .toList();
        Stream.of(Stream.of(report.baseline()), report.compared().stream(), many.stream())
                .flatMap(variants -> variants)
                .forEach(variant -> variant.metrics().values().forEach(metric -> csv.row(cells(variant, metric))));
        report.differences().values().forEach(each -> csv.difference("difference", each));
        for (Variant variant : many) {
            variant.differences().values().forEach(each -> csv.difference("difference " + variant.label(), each));
        }
        for (Ranking.Place place : report.ranking().map(Ranking::places).orElse(List.of())) {
            csv.difference(
                    "rank " + place.rank() + (place.tied() ? " " : " behind ")
                            + place.variant().label(),
                    place.gap());
        }
        for (Weight each : report.weights().values()) {
            csv.estimate(
                    "weight " + each.param(),
                    each.metric(),
                    ReportData.type(each.isBoolean()),
                    "",
                    each.mean(),
                    each.low(),
                    each.high());
        }
        report.solution()
                .ifPresent(each ->
                        csv.estimate("solution", each.param(), "number", "", each.value(), each.low(), each.high()));
        return csv.text.toString();
    }

    private void difference(String label, Difference each) {
        estimate(
                label,
                each.name(),
                ReportData.type(each.isBoolean()),
                each.count(),
                each.mean(),
                each.low(),
                each.high());
    }

    /** A row that ends with its interval. */
    private void estimate(Object... cells) {
        row(Stream.concat(Stream.of(cells), Stream.generate(() -> "")).limit(COLUMNS.size()));
    }

    private static Stream<Object> cells(Variant variant, Metric metric) {
        List<Object> cells = new ArrayList<>(List.of(
                variant.label().isEmpty() ? "baseline" : variant.label(),
                metric.name(),
                ReportData.type(metric.isBoolean()),
                metric.count(),
                metric.mean(),
                metric.low(),
                metric.high(),
                metric.deviation(),
                metric.lowest().value()));
        cells.addAll(metric.percentiles().values());
        cells.add(metric.highest().value());
        return cells.stream();
    }

    public static String of(Replay replay) {
        Csv csv = new Csv();
        csv.row(Stream.of("time", "kind", "entity", "name", "what", "why"));
        replay.log().forEach(entry -> csv.row(ReportData.of(entry).values().stream()));
        return csv.text.toString();
    }

    private void row(Stream<?> cells) {
        text.append(CSVFormat.DEFAULT.format(cells.map(Csv::cell).toArray())).append('\n');
    }

    private static String cell(Object value) {
        if (value instanceof Double number) {
            return Double.isFinite(number) ? Figures.exact(number) : "";
        }
        String words = value.toString();
        return value instanceof String && FORMULA.matcher(words).lookingAt() ? "'" + words : words;
    }
}

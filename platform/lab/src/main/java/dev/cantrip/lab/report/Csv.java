package dev.cantrip.lab.report;

import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Variant;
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
        Stream.of(Stream.of(report.baseline()), report.compared().stream(), report.sweep().stream())
                .flatMap(variants -> variants)
                .forEach(variant -> variant.metrics().values().forEach(metric -> csv.row(cells(variant, metric))));
        for (Difference each : report.differences().values()) {
            String type = ReportData.type(each.isBoolean());
            Stream<Object> cells =
                    Stream.of("difference", each.name(), type, each.count(), each.mean(), each.low(), each.high());
            csv.row(Stream.concat(cells, Stream.generate(() -> "")).limit(COLUMNS.size()));
        }
        return csv.text.toString();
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

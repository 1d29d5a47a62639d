package dev.cantrip.repl.sim;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.lab.Breakdown;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.report.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as tables. It depends on nothing but the report, not even the terminal's width. */
final class ReportText {
    private static final int MOST_ROWS = 16;
    private static final int SWEEP_CELLS = 30;

    private final Report report;
    private final List<Text> lines = new ArrayList<>();

    ReportText(Report report) {
        this.report = report;
    }

    List<Text> lines() {
        Variant baseline = report.baseline();
        String runs = Figures.count(baseline.runs())
                + (report.compared().isPresent() ? " pair" : " run")
                + (baseline.runs() == 1 ? "" : "s");
        lines.add(Text.of(Style.STRONG, report.scenario())
                .and(("  " + runs + ", seed " + report.seed() + "  " + Figures.params(baseline.params()))
                        .stripTrailing()));
        Stream.concat(Stream.of(baseline), report.compared().stream()).forEach(this::metrics);
        differences();
        report.sweep().stream()
                .flatMap(point -> point.metrics().keySet().stream())
                .distinct()
                .forEach(this::sweep);
        if (report.sweep().isEmpty() && report.compared().isEmpty()) {
            baseline.metrics().values().stream()
                    .filter(metric -> !metric.isBoolean())
                    .forEach(metric -> section(Columns.of(metric)));
            breakdown(baseline.breakdown());
        }
        return lines;
    }

    private void metrics(Variant variant) {
        Table table = table(
                variant.label(), "mean", "95% interval", "deviation", "5%", "median", "95%", "lowest, median, highest");
        for (Metric metric : variant.metrics().values()) {
            Function<Double, Text> figure = value -> Text.of(metric.isBoolean() ? "" : Figures.value(metric, value));
            table.row(
                    Text.of(Style.NAME, metric.name()),
                    Text.of(Style.STRONG, Figures.mean(metric)),
                    Text.of(Figures.interval(metric)),
                    figure.apply(metric.deviation()),
                    figure.apply(metric.percentiles().getOrDefault(5, Double.NaN)),
                    figure.apply(metric.median().value()),
                    figure.apply(metric.percentiles().getOrDefault(95, Double.NaN)),
                    Text.of(
                            Style.FAINT,
                            "runs " + metric.lowest().run() + ", "
                                    + metric.median().run() + ", "
                                    + metric.highest().run()),
                    part(metric.count(), variant.runs()));
        }
        if (!variant.metrics().isEmpty()) {
            section(table.lines());
        }
    }

    private static Text part(int count, int runs) {
        return Text.of(
                Style.WARNING, count < runs ? "only in " + Figures.count(count) + " of " + Figures.count(runs) : "");
    }

    private void differences() {
        Table table = table("difference", "mean", "95% interval");
        String label = report.compared().map(Variant::label).orElse("");
        for (Difference each : report.differences().values()) {
            table.row(
                    Text.of(Style.NAME, each.name()),
                    Text.of(Style.STRONG, Figures.mean(each)),
                    Text.of(Figures.interval(each)),
                    each.isClear()
                            ? Text.of(Style.WARNING, Figures.verdict(each) + " with " + label)
                            : Text.of(Figures.verdict(each)),
                    part(each.count(), report.baseline().runs()));
        }
        if (!report.differences().isEmpty()) {
            section(table.lines());
        }
    }

    private void sweep(String name) {
        List<Variant> points = report.sweep().stream()
                .filter(point -> point.metrics().containsKey(name))
                .toList();
        double largest = points.stream()
                .mapToDouble(point -> Math.abs(point.metric(name).mean()))
                .max()
                .orElse(0);
        Table table = table(name, "mean", "95% interval");
        for (Variant point : points) {
            Metric metric = point.metric(name);
            int cells = (int) Math.round(Math.abs(metric.mean()) / (metric.isBoolean() ? 1 : largest) * SWEEP_CELLS);
            table.row(
                    Text.of(point.label()),
                    Text.of(Style.STRONG, Figures.mean(metric)),
                    Text.of(Figures.interval(metric)),
                    Text.of(metric.mean() < 0 ? Style.BAD : Style.NAME, (metric.mean() < 0 ? "▒" : "█").repeat(cells)),
                    part(metric.count(), point.runs()));
        }
        section(table.lines());
    }

    private void breakdown(Breakdown all) {
        long later = all.attributes().stream().filter(row -> !row.opening()).count();
        // What set the scene is shown only if there is room for all of it.
        long most = all.attributes().size() > MOST_ROWS && later > 0 ? Math.min(later, MOST_ROWS) : MOST_ROWS;
        rows(
                all.attributes(),
                (int) most,
                table("attribute", "by", "times", "change in each run"),
                row -> Stream.of(
                        row.entity() + "." + row.attribute(),
                        Figures.cause(row),
                        Figures.brief(row.changes()),
                        Figures.change(row)));
        rows(
                all.effects(),
                MOST_ROWS,
                table("effect", "on", "applied", "uptime"),
                row -> Stream.of(
                        row.effect(), row.entity(), Figures.brief(row.applications()), Figures.percent(row.uptime())));
        rows(
                all.abilities(),
                MOST_ROWS,
                table("ability", "of", "uses", "cancelled", "refused"),
                row -> Stream.of(
                        row.ability(),
                        row.entity(),
                        Figures.brief(row.uses()),
                        Figures.brief(row.cancelled()),
                        Figures.brief(row.refusals()),
                        Figures.reasons(row)));
    }

    private <T> void rows(List<T> rows, int most, Table table, Function<T, Stream<String>> cells) {
        for (T row : rows.subList(0, Math.min(rows.size(), most))) {
            List<String> words = cells.apply(row).toList();
            table.row(IntStream.range(0, words.size())
                    .mapToObj(i -> Text.of(i == 0 ? Style.NAME : Style.PLAIN, words.get(i)))
                    .toArray(Text[]::new));
        }
        if (rows.size() > most) {
            table.row(Text.of(Style.FAINT, Figures.count(rows.size() - most) + " more are in --json and --html."));
        }
        if (!rows.isEmpty()) {
            section(table.lines());
        }
    }

    private static Table table(String... headings) {
        return new Table()
                .row(Stream.of(headings).map(each -> Text.of(Style.FAINT, each)).toArray(Text[]::new));
    }

    private void section(List<Text> more) {
        lines.add(Text.EMPTY);
        lines.addAll(more);
    }
}

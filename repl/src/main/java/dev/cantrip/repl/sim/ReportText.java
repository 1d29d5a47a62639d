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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as tables. It depends on nothing but the report, not even the terminal's width. */
final class ReportText {
    private static final int MOST_ROWS = 16;
    private static final int MOST_METERS = 4;

    private final Report report;
    private final List<Text> lines = new ArrayList<>();

    ReportText(Report report) {
        this.report = report;
    }

    List<Text> lines() {
        Variant baseline = report.baseline();
        String runs = Figures.runs(report);
        lines.add(Text.of(Style.STRONG, report.scenario())
                .and(("  " + runs + ", seed " + report.seed() + "  " + Figures.params(baseline.params()))
                        .stripTrailing()));
        Stream.concat(Stream.of(baseline), report.compared().stream()).forEach(this::metrics);
        differences();
        lines.addAll(new VariantsText(report).lines());
        report.ranking().ifPresent(ranking -> meterOfBest(ranking.best()));
        if (report.sweep().isEmpty()
                && report.compared().isEmpty()
                && report.varied().isEmpty()) {
            baseline.metrics().values().stream()
                    .filter(metric -> !metric.isBoolean())
                    .forEach(metric -> section(Columns.of(metric)));
            breakdown(baseline.breakdown());
        }
        return lines;
    }

    private void metrics(Variant variant) {
        Table table = Tables.headed(
                report.varied().isEmpty() ? variant.label() : "baseline",
                "mean",
                "95% interval",
                "deviation",
                "5%",
                "median",
                "95%",
                "lowest, median, highest");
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
                    Tables.part(metric.count(), variant.runs()));
        }
        if (!variant.metrics().isEmpty()) {
            section(table.lines());
        }
    }

    private void differences() {
        Table table = Tables.headed("difference", "mean", "95% interval");
        String label = report.compared().map(Variant::label).orElse("");
        for (Difference each : report.differences().values()) {
            table.row(
                    Text.of(Style.NAME, each.name()),
                    Text.of(Style.STRONG, Figures.mean(each)),
                    Text.of(Figures.interval(each)),
                    each.isClear()
                            ? Text.of(Style.WARNING, Figures.verdict(each) + " with " + label)
                            : Text.of(Figures.verdict(each)),
                    Tables.part(each.count(), report.baseline().runs()));
        }
        if (!report.differences().isEmpty()) {
            section(table.lines());
        }
    }

    private void meterOfBest(Variant best) {
        if (!best.breakdown().meter().isEmpty()) {
            section(List.of(Text.of(Style.FAINT, "The meter of " + best.label() + ":")));
            meter(best.breakdown());
        }
    }

    private void meter(Breakdown all) {
        Map<String, List<Breakdown.MeterRow>> sections = all.meter().stream()
                .collect(Collectors.groupingBy(Figures::section, LinkedHashMap::new, Collectors.toList()));
        sections.entrySet().stream()
                .limit(MOST_METERS)
                .forEach(section -> rows(
                        section.getValue(),
                        MOST_ROWS,
                        Tables.headed(section.getKey(), "by", "share", "a second", "hits", "mean"),
                        row -> Stream.of(
                                row.source(),
                                row.effect(),
                                Figures.percent(row.share()),
                                Figures.brief(row.perSecond()),
                                Figures.brief(row.hits()),
                                Figures.brief(row.mean()),
                                Figures.tags(row))));
    }

    private void breakdown(Breakdown all) {
        meter(all);
        long later = all.attributes().stream().filter(row -> !row.opening()).count();
        // What set the scene is shown only if there is room for all of it.
        long most = all.attributes().size() > MOST_ROWS && later > 0 ? Math.min(later, MOST_ROWS) : MOST_ROWS;
        rows(
                all.attributes(),
                (int) most,
                Tables.headed("attribute", "by", "times", "change in each run"),
                row -> Stream.of(
                        row.entity() + "." + row.attribute(),
                        Figures.cause(row),
                        Figures.brief(row.changes()),
                        Figures.change(row)));
        rows(
                all.effects(),
                MOST_ROWS,
                Tables.headed("effect", "on", "applied", "uptime"),
                row -> Stream.of(
                        row.effect(), row.entity(), Figures.brief(row.applications()), Figures.percent(row.uptime())));
        rows(
                all.abilities(),
                MOST_ROWS,
                Tables.headed("ability", "of", "uses", "cancelled", "refused"),
                row -> Stream.of(
                        row.ability(),
                        row.entity(),
                        Figures.brief(row.uses()),
                        Figures.brief(row.cancelled()),
                        Figures.brief(row.refusals()),
                        Figures.reasons(row)));
    }

    private <T> void rows(List<T> rows, int most, Table table, Function<T, Stream<String>> cells) {
        lines.addAll(Tables.of(table, rows, most, row -> {
            List<String> words = cells.apply(row).toList();
            return IntStream.range(0, words.size())
                    .mapToObj(i -> Text.of(i == 0 ? Style.NAME : Style.PLAIN, words.get(i)))
                    .toList();
        }));
    }

    private void section(List<Text> more) {
        lines.add(Text.EMPTY);
        lines.addAll(more);
    }
}

package dev.cantrip.lab.page;

import static dev.cantrip.lab.report.ReportData.fields;

import com.samskivert.mustache.Mustache;
import dev.cantrip.lab.Breakdown;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Ranking;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.report.Figures;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills in {@code report.mustache}. All markup is in the templates, which escape every value. */
public final class Page {
    private static final int MOST_ROWS = 200;

    private final Report report;
    private final List<Variant> variants;

    public Page(Report report) {
        this.report = report;
        variants = Stream.concat(Stream.of(report.baseline()), report.compared().stream())
                .toList();
    }

    public String render() {
        Variant baseline = report.baseline();
        Map<String, Object> model = fields(
                "scenario", report.scenario(),
                "runs", Figures.runs(report),
                "seed", report.seed(),
                "params",
                        baseline.params().entrySet().stream()
                                .map(each -> Figures.params(Map.ofEntries(each)))
                                .toList(),
                "notes", report.notes(),
                "answers", new Answers(report).model(),
                "isOneOfMany", !report.variants().isEmpty(),
                "metrics",
                        names(variants)
                                .filter(name -> !isShare(name))
                                .map(this::card)
                                .toList(),
                "strings", variants.stream().flatMap(Page::strings).toList(),
                "swept", report.swept(),
                "curves",
                        names(report.sweep())
                                .map(name -> fields(
                                        "name",
                                        name,
                                        "chart",
                                        Charts.curve(report.sweep(), report.swept(), name, Optional.empty())))
                                .toList(),
                "breakdowns",
                        Stream.concat(report.ranking().map(Ranking::best).stream(), variants.stream())
                                .flatMap(each -> breakdown(each).stream())
                                .toList(),
                "timeline", report.example().flatMap(Page::timeline).stream().toList());
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .withLoader(name -> new StringReader(template(name)))
                .compile(template("report"))
                .execute(model);
    }

    private static String template(String name) {
        try (var bytes = Objects.requireNonNull(Page.class.getResourceAsStream(name + ".mustache"))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Stream<String> names(List<Variant> variants) {
        return variants.stream()
                .flatMap(each -> each.metrics().keySet().stream())
                .distinct();
    }

    private boolean isShare(String name) {
        return variants.stream()
                .flatMap(each -> Stream.ofNullable(each.metrics().get(name)))
                .anyMatch(metric -> !metric.shareOf().isEmpty());
    }

    /** A card for each result that is a string. */
    private static Stream<Map<String, Object>> strings(Variant variant) {
        return variant.metrics().values().stream()
                .map(Metric::shareOf)
                .filter(name -> !name.isEmpty())
                .distinct()
                .map(name -> fields(
                        "name", name,
                        "label", variant.label(),
                        "rows",
                                variant.shares(name).values().stream()
                                        .map(share -> share(variant, share))
                                        .toList()));
    }

    private static Map<String, Object> share(Variant variant, Metric share) {
        return fields(
                "word", share.word(),
                "mean", Figures.mean(share),
                "interval", Figures.interval(share),
                "width", Figures.percent(share.mean()),
                "difference",
                        Stream.ofNullable(variant.differences().get(share.name()))
                                .map(Page::difference)
                                .toList());
    }

    private Map<String, Object> card(String name) {
        List<Optional<Metric>> metrics = variants.stream()
                .map(each -> Optional.ofNullable(each.metrics().get(name)))
                .toList();
        List<Map<String, Object>> means = new ArrayList<>();
        for (int i = 0; i < variants.size(); i++) {
            Variant variant = variants.get(i);
            String tone = i == 0 ? "a" : "b";
            metrics.get(i)
                    .ifPresent(metric -> means.add(fields(
                            "tone", tone,
                            "label", variant.label(),
                            "mean", Figures.mean(metric),
                            "interval", Figures.interval(metric),
                            "part", metric.count() < variant.runs() ? Figures.count(metric.count()) : "")));
        }
        return fields(
                "name", name,
                "means", means,
                "baseline", report.baseline().label(),
                "chart", Charts.distribution(metrics),
                "facts", metrics.get(0).map(Page::facts).orElse(List.of()),
                "difference",
                        Stream.ofNullable(report.differences().get(name))
                                .map(Page::difference)
                                .toList());
    }

    private static Map<String, Object> difference(Difference difference) {
        return fields(
                "mean", Figures.mean(difference),
                "interval", Figures.interval(difference),
                "verdict", Figures.verdict(difference),
                "clear", difference.isClear());
    }

    private static List<Map<String, Object>> facts(Metric metric) {
        if (metric.isBoolean()) {
            return Stream.of(metric.highest(), metric.lowest())
                    .distinct()
                    .map(example -> fields(
                            "term", "first " + (example.value() == 1), "value", "run " + example.run(), "more", ""))
                    .toList();
        }
        return List.of(
                fact("lowest", metric, metric.lowest()),
                fact("median", metric, metric.median()),
                fact("highest", metric, metric.highest()),
                fields("term", "deviation", "value", Figures.brief(metric.deviation()), "more", ""),
                percentiles(metric, 25, 75),
                percentiles(metric, 5, 95));
    }

    private static Map<String, Object> fact(String term, Metric metric, Metric.Example example) {
        return fields("term", term, "value", Figures.value(metric, example.value()), "more", "run " + example.run());
    }

    private static Map<String, Object> percentiles(Metric metric, int low, int high) {
        String values = Stream.of(low, high)
                .map(percent -> Figures.value(metric, metric.percentiles().getOrDefault(percent, Double.NaN)))
                .collect(Collectors.joining(" to "));
        return fields("term", low + "% to " + high + "%", "value", values, "more", "");
    }

    private static Optional<Map<String, Object>> breakdown(Variant variant) {
        Breakdown all = variant.breakdown();
        int longest = Math.max(
                all.attributes().size(),
                Math.max(all.effects().size(), all.abilities().size()));
        Map<String, Double> largest = all.attributes().stream()
                .collect(Collectors.toMap(
                        Breakdown.AttributeRow::attribute, row -> row.gained() + row.lost(), Math::max));
        return Optional.of(fields(
                        "label", variant.label(),
                        "covered", Figures.count(all.runs()),
                        "cut", longest > MOST_ROWS ? Figures.count(MOST_ROWS) : "",
                        "meters", meters(all.meter()),
                        "attributes",
                                rows(
                                        all.attributes(),
                                        row -> attribute(row, largest.getOrDefault(row.attribute(), 1.0))),
                        "effects", rows(all.effects(), Page::effect),
                        "abilities", rows(all.abilities(), Page::ability)))
                .filter(model -> longest > 0);
    }

    private static List<Map<String, Object>> meters(List<Breakdown.MeterRow> rows) {
        Map<String, List<Map<String, Object>>> sections = new LinkedHashMap<>();
        rows.stream()
                .limit(MOST_ROWS)
                .forEach(row -> sections.computeIfAbsent(Figures.section(row), absent -> new ArrayList<>())
                        .add(meter(row)));
        return sections.entrySet().stream()
                .map(each -> fields("name", each.getKey(), "rows", each.getValue()))
                .toList();
    }

    private static Map<String, Object> meter(Breakdown.MeterRow row) {
        return fields(
                "source", row.source(),
                "effect", row.effect(),
                "tone", row.gain() ? "c" : "e",
                "share", Figures.percent(row.share()),
                "amount", Figures.brief(row.amount()),
                "perSecond", Figures.brief(row.perSecond()),
                "hits", Figures.brief(row.hits()),
                "mean", Figures.brief(row.mean()),
                "tags", Figures.tags(row));
    }

    /** A table, or none if it would have no rows. */
    private static <T> List<Map<String, Object>> rows(List<T> rows, Function<T, Map<String, Object>> cells) {
        return rows.isEmpty()
                ? List.of()
                : List.of(
                        fields("rows", rows.stream().limit(MOST_ROWS).map(cells).toList()));
    }

    private static Map<String, Object> attribute(Breakdown.AttributeRow row, double largest) {
        return fields(
                "entity",
                row.entity(),
                "name",
                row.attribute(),
                "cause",
                Figures.cause(row),
                "change",
                Figures.change(row),
                "opening",
                row.opening(),
                "times",
                Figures.brief(row.changes()),
                "gained",
                Figures.percent(row.gained() / largest),
                "lost",
                Figures.percent(row.lost() / largest));
    }

    private static Map<String, Object> effect(Breakdown.EffectRow row) {
        return fields(
                "entity", row.entity(),
                "name", row.effect(),
                "times", Figures.brief(row.applications()),
                "uptime", Figures.percent(row.uptime()));
    }

    private static Map<String, Object> ability(Breakdown.AbilityRow row) {
        return fields(
                "entity", row.entity(),
                "name", row.ability(),
                "uses", Figures.brief(row.uses()),
                "cancelled", Figures.brief(row.cancelled()),
                "refusals", Figures.brief(row.refusals()),
                "reasons", Figures.reasons(row));
    }

    private static Optional<Map<String, Object>> timeline(Replay replay) {
        var timeline = new Timeline(replay);
        List<Map<String, Object>> charts = timeline.charts();
        return Optional.of(fields(
                        "run",
                        replay.run(),
                        "cut",
                        replay.leftOut() > 0 ? Figures.count(replay.log().size()) : "",
                        "legend",
                        timeline.legend(),
                        "charts",
                        charts))
                .filter(model -> !charts.isEmpty());
    }
}

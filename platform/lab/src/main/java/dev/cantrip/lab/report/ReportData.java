package dev.cantrip.lab.report;

import dev.cantrip.lab.Breakdown;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Histogram;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Ranking;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Solution;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.Weight;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** A report as maps and lists: the one form of both its JSON and what {@code simulate} returns to a script. */
public final class ReportData {
    private ReportData() {}

    public static Map<String, Object> of(Report report) {
        Map<String, Object> data = fields("scenario", report.scenario(), "seed", report.seed());
        data.putAll(of(report.baseline()));
        report.compared().ifPresent(compared -> data.put("compare", of(compared)));
        data.put("differences", differences(report.compared().orElse(report.baseline())));
        if (!report.sweep().isEmpty()) {
            List<Map<String, Object>> points = new ArrayList<>();
            for (Variant point : report.sweep()) {
                points.add(fields("value", report.sweptValue(point)));
                points.get(points.size() - 1).putAll(ofOneOfMany(point));
            }
            data.put("sweep", fields("param", report.swept(), "points", points));
        }
        if (!report.varied().isEmpty()) {
            data.put("varied", report.varied());
            data.put(
                    "variants",
                    report.variants().stream().map(ReportData::ofOneOfMany).toList());
        }
        report.ranking().ifPresent(ranking -> {
            data.put(
                    "rankedBy",
                    fields("metric", ranking.metric(), "least", ranking.least(), "confirmed", ranking.confirmed()));
            data.put("ranking", ranking.places().stream().map(ReportData::of).toList());
        });
        if (!report.weights().isEmpty()) {
            data.put("weights", each(report.weights(), ReportData::of));
        }
        report.solution().ifPresent(solution -> data.put("solution", of(solution)));
        data.putAll(
                fields("totalRuns", report.totalRuns(), "interrupted", report.interrupted(), "notes", report.notes()));
        return data;
    }

    private static Map<String, Object> of(Variant variant) {
        return fields(
                "params", variant.params(),
                "runs", variant.runs(),
                "metrics", byResult(variant, variant.metrics(), ReportData::of, Metric::count),
                "breakdown", of(variant.breakdown()));
    }

    private static Map<String, Object> ofOneOfMany(Variant variant) {
        Map<String, Object> data = fields("label", variant.label());
        data.putAll(of(variant));
        if (variant.breakdown().runs() == 0) {
            data.remove("breakdown");
        }
        data.put("differences", differences(variant));
        return data;
    }

    private static Map<String, Object> differences(Variant variant) {
        return byResult(variant, variant.differences(), ReportData::of, Difference::count);
    }

    /** Gathers the shares of each string under the name of its result. */
    private static <T> Map<String, Object> byResult(
            Variant variant, Map<String, T> byName, Function<T, Object> data, Function<T, Integer> count) {
        Map<String, Object> all = new LinkedHashMap<>();
        Map<String, Map<String, Object>> strings = new HashMap<>();
        byName.forEach((name, value) -> {
            Metric metric = variant.metric(name);
            if (metric.shareOf().isEmpty()) {
                all.put(name, data.apply(value));
            } else {
                Map<String, Object> shares = strings.computeIfAbsent(metric.shareOf(), absent -> new LinkedHashMap<>());
                shares.put(metric.word(), data.apply(value));
                all.putIfAbsent(
                        metric.shareOf(), fields("type", "string", "count", count.apply(value), "shares", shares));
            }
        });
        return all;
    }

    private static Map<String, Object> of(Ranking.Place place) {
        Variant variant = place.variant();
        Metric own = place.metric();
        return fields(
                "rank", place.rank(),
                "label", variant.label(),
                "params", variant.params(),
                "runs", variant.runs(),
                "mean", own.mean(),
                "low", own.low(),
                "high", own.high(),
                "tied", place.tied(),
                "gap", of(place.gap()));
    }

    private static Map<String, Object> of(Weight weight) {
        return fields(
                "metric", weight.metric(),
                "step", weight.step(),
                "mean", weight.mean(),
                "low", weight.low(),
                "high", weight.high());
    }

    private static Map<String, Object> of(Solution solution) {
        return fields(
                "param", solution.param(),
                "metric", solution.metric(),
                "target", solution.target(),
                "found", solution.isFound(),
                "value", solution.value(),
                "low", solution.low(),
                "high", solution.high());
    }

    private static Map<String, Object> of(Breakdown.MeterRow row) {
        return fields(
                "attribute", row.attribute(),
                "gain", row.gain(),
                "source", row.source(),
                "effect", row.effect(),
                "amount", row.amount(),
                "share", row.share(),
                "perSecond", row.perSecond(),
                "hits", row.hits(),
                "mean", row.mean(),
                "tags", row.tags());
    }

    private static Map<String, Object> of(Metric metric) {
        Map<String, Object> percentiles = new LinkedHashMap<>();
        metric.percentiles().forEach((percent, value) -> percentiles.put("p" + percent, value));
        Histogram histogram = metric.histogram();
        return fields(
                "type", type(metric.isBoolean()),
                "count", metric.count(),
                "mean", metric.mean(),
                "low", metric.low(),
                "high", metric.high(),
                "deviation", metric.deviation(),
                "percentiles", percentiles,
                "percentileError", metric.percentileError(),
                "histogram", fields("edges", histogram.edges(), "counts", histogram.counts()),
                "lowest", of(metric.lowest()),
                "median", of(metric.median()),
                "highest", of(metric.highest()));
    }

    static String type(boolean isBoolean) {
        return isBoolean ? "boolean" : "number";
    }

    private static Map<String, Object> of(Metric.Example example) {
        return fields("run", example.run(), "value", example.value());
    }

    private static Map<String, Object> of(Difference difference) {
        return fields(
                "count", difference.count(),
                "mean", difference.mean(),
                "low", difference.low(),
                "high", difference.high(),
                "clear", difference.isClear());
    }

    private static Map<String, Object> of(Breakdown breakdown) {
        return fields(
                "runs", breakdown.runs(),
                "meter", breakdown.meter().stream().map(ReportData::of).toList(),
                "attributes",
                        breakdown.attributes().stream().map(ReportData::of).toList(),
                "effects", breakdown.effects().stream().map(ReportData::of).toList(),
                "abilities", breakdown.abilities().stream().map(ReportData::of).toList());
    }

    private static Map<String, Object> of(Breakdown.AttributeRow row) {
        return fields(
                "entity",
                row.entity(),
                "attribute",
                row.attribute(),
                "cause",
                row.cause(),
                "changes",
                row.changes(),
                "gained",
                row.gained(),
                "lost",
                row.lost(),
                "opening",
                row.opening());
    }

    private static Map<String, Object> of(Breakdown.EffectRow row) {
        return fields(
                "entity", row.entity(),
                "effect", row.effect(),
                "applications", row.applications(),
                "seconds", row.seconds(),
                "uptime", row.uptime());
    }

    private static Map<String, Object> of(Breakdown.AbilityRow row) {
        return fields(
                "entity", row.entity(),
                "ability", row.ability(),
                "uses", row.uses(),
                "cancelled", row.cancelled(),
                "refusals", row.refusals(),
                "reasons", row.reasons());
    }

    public static Map<String, Object> of(Replay replay) {
        return fields(
                "run", replay.run(),
                "seconds", replay.seconds(),
                "results", replay.results(),
                "log", replay.log().stream().map(ReportData::of).toList(),
                "leftOut", replay.leftOut());
    }

    static Map<String, Object> of(Replay.Entry entry) {
        return fields(
                "time", entry.time(),
                "kind", entry.kind().name().toLowerCase(Locale.ROOT),
                "entity", entry.entity(),
                "name", entry.name(),
                "what", entry.what(),
                "why", entry.why());
    }

    private static <T> Map<String, Object> each(Map<String, T> byName, Function<T, Object> data) {
        Map<String, Object> all = new LinkedHashMap<>();
        byName.forEach((name, value) -> all.put(name, data.apply(value)));
        return all;
    }

    /** Keys and values in turn. Unlike {@link Map#of}, it keeps their order. */
    public static Map<String, Object> fields(Object... keysAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            fields.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return fields;
    }
}

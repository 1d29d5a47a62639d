package dev.cantrip.scenario;

import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Describes, for the typings and {@code :help}, the plain data that {@code simulate} returns. */
final class ReportTypes {

    private static final String DIFFERENCE = "Estimate & { clear: boolean }";
    private static final String ONE_RUN = "{ run: number; value: number }";

    private static final OptionsType ESTIMATE = OptionsType.of(
            "Estimate",
            "A mean, with its 95% confidence interval.",
            List.of(
                    field(
                            "mean",
                            "number",
                            "The mean. For a boolean, it is the share of the runs in which it was true."),
                    field(
                            "low",
                            "number",
                            "The low end of the interval. It is NaN for a number that only one run gave."),
                    field(
                            "high",
                            "number",
                            "The high end of the interval. It is NaN for a number that only one run gave."),
                    field("count", "number", "How many runs gave this result.")));

    private static final OptionsType METRIC = extend(
            ESTIMATE,
            "Metric",
            "The statistics of one of a scenario's results, over all runs.",
            field(
                    "type",
                    "'number' | 'boolean' | 'string'",
                    "The type of the result. A string has only `count` and `shares`."),
            field("shares", "Record<string, Metric>", "For a string, the share of the runs that gave each value."),
            field("deviation", "number", "The standard deviation."),
            field(
                    "percentiles",
                    "Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', number>",
                    "Five percentiles, by nearest rank, so each is the result of a real run."),
            field(
                    "percentileError",
                    "number",
                    "How far a percentile may be out, as a share of itself. It is 0 for up to ten million runs."),
            field(
                    "histogram",
                    "{ edges: number[]; counts: number[] }",
                    "How many runs fell in each bin. A bin holds the values from its edge up to, but not including, the next edge."),
            field("lowest", ONE_RUN, "The first run with the lowest value."),
            field("median", ONE_RUN, "The first run with the median value."),
            field("highest", ONE_RUN, "The first run with the highest value."));

    private static final OptionsType BREAKDOWN = OptionsType.of(
            "Breakdown",
            "Where a simulation's numbers came from. The figures are means for one run.",
            List.of(
                    field("runs", "number", "How many runs it covers."),
                    field(
                            "meter",
                            "{ attribute: string; gain: boolean; source: string; effect: string; amount: number; share: number;"
                                    + " perSecond: number; hits: number; mean: number; tags: Record<string, number> }[]",
                            "The damage meter: how much the hits of each source's effect took from an attribute, or gave to it."),
                    field(
                            "attributes",
                            "{ entity: string; attribute: string; cause: string; changes: number; gained: number;"
                                    + " lost: number; opening: boolean }[]",
                            "The changes to each attribute, by the effect or ability that caused them."),
                    field(
                            "effects",
                            "{ entity: string; effect: string; applications: number; seconds: number; uptime: number }[]",
                            "How long each lasting effect was in force."),
                    field(
                            "abilities",
                            "{ entity: string; ability: string; uses: number; cancelled: number; refusals: number;"
                                    + " reasons: Record<string, number> }[]",
                            "How often each ability was used, cancelled and refused.")));

    private static final OptionsType VARIANT = OptionsType.of(
            "Variant",
            "The runs with one set of parameters.",
            List.of(
                    Option.required("params", ScenarioApi.PARAMS, "The parameters that the scenario was run with."),
                    field("runs", "number", "How many runs there were."),
                    Option.required(
                            "metrics",
                            METRIC.byName(),
                            "The statistics of each result, under the name that the scenario gave it."),
                    Option.required(
                            "breakdown",
                            BREAKDOWN,
                            "Where the numbers came from. Among the variants of `vary`, only the best has a breakdown."),
                    Option.required(
                            "differences",
                            ESTIMATE.typed("Record<string, " + DIFFERENCE + " & { shares: Record<string, " + DIFFERENCE
                                    + "> }>"),
                            "For each result, this variant's mean minus the baseline's. In a report, they are the differences that `compare` made. `clear` is true if the difference is unlikely to be luck.")));

    private ReportTypes() {}

    static ValueType<Object> report() {
        OptionsType report = extend(
                VARIANT,
                "Report",
                "The result of `simulate`.",
                field("scenario", "string", "The scenario's name."),
                field("notes", "string[]", "Warnings in words, such as that a precision was not reached."),
                field("totalRuns", "number", "How many runs all the variants had together."),
                field("interrupted", "boolean", "Whether the simulation was stopped early, as by Ctrl-C."),
                Option.of(
                        "compare",
                        VARIANT.typed("Omit<Variant, 'differences'>"),
                        "With the option `compare`: the runs that had the changed parameters."),
                Option.of(
                        "variants",
                        VARIANT.typed("(Variant & { label: string })[]"),
                        "With the option `vary`: every combination except the baseline."),
                Option.of(
                        "ranking",
                        ESTIMATE.typed(
                                "{ rank: number; label: string; params: ScenarioParams; runs: number; mean: number;"
                                        + " low: number; high: number; tied: boolean; gap: " + DIFFERENCE + " }[]"),
                        "With the option `best` or `least`: the variants, best first. One is `tied` if it may be the best."),
                Option.of(
                        "rankedBy",
                        ValueType.of("{ metric: string; least: boolean; confirmed: boolean }"),
                        "With the option `best` or `least`: the result that was ranked. `confirmed` is true if the best was run again on new seeds."),
                Option.of(
                        "weights",
                        ValueType.of(
                                "Record<string, { metric: string; mean: number; low: number; high: number; step: number }>"),
                        "With the option `weights`: how much one point of each parameter adds to the result."),
                Option.of(
                        "solution",
                        ValueType.of(
                                "{ param: string; metric: string; target: number; found: boolean; value: number; low: number; high: number }"),
                        "With the option `solve`: the value that was found, and its interval. The numbers are NaN if no value in the range reaches the target."),
                Option.of(
                        "sweep",
                        VARIANT.typed("{ param: string; points: (Omit<Variant, 'breakdown'> & { value: number })[] }"),
                        "With the option `sweep`: the runs at each value."));
        return Types.DATA.typed(report.name(), report);
    }

    private static Option<?> field(String name, String typing, String sentence) {
        return Option.required(name, ValueType.of(typing), sentence);
    }

    private static OptionsType extend(OptionsType parent, String name, String sentence, Option<?>... more) {
        List<Option<?>> fields = new ArrayList<>(parent.options());
        fields.addAll(List.of(more));
        return OptionsType.of(name, sentence, fields);
    }
}

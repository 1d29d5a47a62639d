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
            "A mean, with its 95% interval.",
            List.of(
                    field("mean", "number", "For a boolean, the share that was true."),
                    field("low", "number", "NaN if one run gave it."),
                    field("high", "number", "NaN if one run gave it."),
                    field("count", "number", "How many runs gave it.")));

    private static final OptionsType METRIC = extend(
            ESTIMATE,
            "Metric",
            "One of a scenario's results, over all runs.",
            field(
                    "type",
                    "'number' | 'boolean' | 'string'",
                    "What the scenario returned. A string has only `count` and `shares`."),
            field("shares", "Record<string, Metric>", "For a string: each value's share of the runs."),
            field("deviation", "number", "The standard deviation."),
            field("percentiles", "Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', number>", "By nearest rank."),
            field(
                    "percentileError",
                    "number",
                    "How far one may be out, as a share of itself: 0 up to ten million runs."),
            field(
                    "histogram",
                    "{ edges: number[]; counts: number[] }",
                    "A bin holds the values from its edge up to, but not including, the next."),
            field("lowest", ONE_RUN, "The first run with the lowest value."),
            field("median", ONE_RUN, "The first run with the median value."),
            field("highest", ONE_RUN, "The first run with the highest value."));

    private static final OptionsType BREAKDOWN = OptionsType.of(
            "Breakdown",
            "Where the numbers came from, as means for one run.",
            List.of(
                    field("runs", "number", "How many runs it covers."),
                    field(
                            "meter",
                            "{ attribute: string; gain: boolean; source: string; effect: string; amount: number; share: number;"
                                    + " perSecond: number; hits: number; mean: number; tags: Record<string, number> }[]",
                            "What each source's effect took from an attribute by its hits, or gave to it."),
                    field(
                            "attributes",
                            "{ entity: string; attribute: string; cause: string; changes: number; gained: number;"
                                    + " lost: number; opening: boolean }[]",
                            "Each attribute's changes, by the effect or ability at work."),
                    field(
                            "effects",
                            "{ entity: string; effect: string; applications: number; seconds: number; uptime: number }[]",
                            "The time that each lasting effect was in force."),
                    field(
                            "abilities",
                            "{ entity: string; ability: string; uses: number; cancelled: number; refusals: number;"
                                    + " reasons: Record<string, number> }[]",
                            "What became of each ability's activations.")));

    private static final OptionsType VARIANT = OptionsType.of(
            "Variant",
            "The runs with one set of parameters.",
            List.of(
                    Option.required("params", ScenarioApi.PARAMS, "The parameters."),
                    field("runs", "number", "How many runs there were."),
                    Option.required("metrics", METRIC.byName(), "By the names that the scenario returned."),
                    Option.required("breakdown", BREAKDOWN, "Of many variants, only the best has one."),
                    Option.required(
                            "differences",
                            ESTIMATE.typed("Record<string, " + DIFFERENCE + " & { shares: Record<string, " + DIFFERENCE
                                    + "> }>"),
                            "A variant's results minus the baseline's; in a report, those of `compare`.")));

    private ReportTypes() {}

    static ValueType<Object> report() {
        OptionsType report = extend(
                VARIANT,
                "Report",
                "What a simulation found.",
                field("scenario", "string", "The scenario's name."),
                field(
                        "notes",
                        "string[]",
                        "Sentences about what fell short, such as a precision that was not reached."),
                field("totalRuns", "number", "The runs of all variants together."),
                Option.of(
                        "compare",
                        VARIANT.typed("Omit<Variant, 'differences'>"),
                        "With the option `compare`: the other runs."),
                Option.of(
                        "variants",
                        VARIANT.typed("(Variant & { label: string })[]"),
                        "With the option `vary`: every combination, without the baseline."),
                Option.of(
                        "ranking",
                        ESTIMATE.typed(
                                "{ rank: number; label: string; params: ScenarioParams; runs: number; mean: number;"
                                        + " low: number; high: number; tied: boolean; gap: " + DIFFERENCE + " }[]"),
                        "With `best` or `least`: the best first. One is `tied` if it may be the best."),
                Option.of(
                        "weights",
                        ValueType.of("Record<string, { mean: number; low: number; high: number; step: number }>"),
                        "With the option `weights`: what one point of each parameter adds."),
                Option.of(
                        "solution",
                        ValueType.of("{ found: boolean; value: number; low: number; high: number }"),
                        "With the option `solve`. Its numbers are NaN if no value in the range reaches the target."),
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

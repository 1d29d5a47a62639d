package dev.cantrip.scenario;

import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Describes, for the typings and {@code :help}, the plain data that {@code simulate} returns. */
final class ReportTypes {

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
            field("type", "'number' | 'boolean'", "What the scenario returned."),
            field("deviation", "number", "The standard deviation."),
            field("percentiles", "Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', number>", "By nearest rank."),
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
                    field("runs", "number", "How many runs it covers: the first 10,000."),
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
                    Option.required("breakdown", BREAKDOWN, "It is empty for a point of a sweep.")));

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
                Option.of("compare", VARIANT, "With the option `compare`: the other runs."),
                Option.required(
                        "differences",
                        ESTIMATE.typed("Record<string, Estimate & { clear: boolean }>"),
                        "With the option `compare`: theirs minus these. One is `clear` if its interval leaves out 0."),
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

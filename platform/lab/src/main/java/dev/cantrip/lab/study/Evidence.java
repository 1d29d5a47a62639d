package dev.cantrip.lab.study;

import dev.cantrip.lab.batch.Shortfall;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.stats.Certainty;
import dev.cantrip.lab.stats.Measure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * Whether some samples, which run in step, are enough for the plan's precision.
 *
 * @param measures those that must be precise
 */
record Evidence(Plan plan, List<Sample> samples, List<Measure> measures) {
    /** Before this many runs, the spread is too poorly known to stop on. */
    private static final int FEWEST_RUNS = 100;

    /** Requires every measure to be precise. */
    Evidence(Plan plan, List<Sample> samples) {
        this(plan, samples, Measures.of(samples));
    }

    /** How many runs each sample needs. It is more than they have had, unless the precision is met. */
    int runsNeeded() {
        return runsNeeded(this::certainties);
    }

    /** The same, judged by those means instead of {@link #certainties}. */
    int runsNeeded(Supplier<List<Certainty>> means) {
        if (plan.options.precision == 0) {
            return plan.runs;
        }
        double needed = FEWEST_RUNS;
        for (Certainty each : means.get()) {
            needed = Math.max(needed, each.runsNeeded(samples.get(0).runs, plan.options.precision));
        }
        for (Sample sample : samples) {
            needed = Math.max(needed, sample.luck.fewestRuns());
        }
        for (Shortfall each : rareOutcomes()) {
            needed = Math.max(needed, each.runsNeeded(samples.get(0).runs));
        }
        return (int) Math.min(plan.runs, needed);
    }

    /** Of every mean of every sample, and then of a comparison's differences. */
    List<Certainty> certainties() {
        List<Certainty> all = new ArrayList<>();
        for (Sample sample : samples) {
            measures.forEach(each -> sample.seriesOf(each).ifPresent(series -> all.add(series.certainty(each.word()))));
        }
        if (plan.options.isComparison()) {
            measures.forEach(each -> samples.get(1).pairsOf(each).ifPresent(pairs -> all.add(pairs.certainty(each))));
        }
        return all;
    }

    /** The rarest first. */
    List<Shortfall> rareOutcomes() {
        List<Shortfall> rare = new ArrayList<>();
        for (Sample sample : samples) {
            sample.luck.shortfalls().forEach(each -> rare.add(each.within(sample.arm.label())));
        }
        if (plan.options.isComparison() || !plan.steps.isEmpty()) {
            samples.stream()
                    .skip(1)
                    .forEach(each -> rare.addAll(samples.get(0).luck.shortfallsAgainst(each.luck)));
        }
        rare.sort(Comparator.comparingDouble(Shortfall::expected));
        return rare;
    }
}

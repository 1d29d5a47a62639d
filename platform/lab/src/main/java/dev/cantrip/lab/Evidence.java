package dev.cantrip.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All of a simulation's samples, and whether they are enough for its precision. */
final class Evidence {
    /** Before this many runs, the spread is too poorly known to stop on. */
    private static final int FEWEST_RUNS = 100;

    /** In the order of the plan's arms. */
    final List<Sample> samples;

    private final Plan plan;
    private final Map<String, Pairs> pairs = new HashMap<>();

    Evidence(Plan plan, List<Sample> samples) {
        this.plan = plan;
        this.samples = samples;
    }

    /** Of each arm. It is what has been run, or less, only if the precision is met. */
    int runsNeeded() {
        if (plan.options.precision == 0) {
            return plan.runs;
        }
        int done = samples.get(0).runs;
        double needed = FEWEST_RUNS;
        for (Certainty each : certainties()) {
            needed = Math.max(needed, each.runsNeeded(done, plan.options.precision));
        }
        for (Sample sample : samples) {
            needed = Math.max(needed, sample.luck.fewestRuns());
        }
        for (Shortfall each : rareOutcomes()) {
            needed = Math.max(needed, each.runsNeeded(done));
        }
        return (int) Math.min(plan.runs, needed);
    }

    /** Of every result of every arm, and then of every difference. */
    List<Certainty> certainties() {
        return Stream.concat(
                        samples.stream()
                                .flatMap(sample -> sample.series.values().stream())
                                .map(Series::certainty),
                        pairs().stream().map(Pairs::certainty))
                .toList();
    }

    /** The rarest first. */
    List<Shortfall> rareOutcomes() {
        List<Shortfall> rare = new ArrayList<>();
        for (Sample sample : samples) {
            sample.luck.shortfalls().forEach(each -> rare.add(each.within(sample.arm.label())));
        }
        if (plan.isComparison()) {
            rare.addAll(samples.get(0).luck.shortfallsAgainst(samples.get(1).luck));
        }
        rare.sort(Comparator.comparingDouble(Shortfall::expected));
        return rare;
    }

    Map<String, Difference> differences() {
        Map<String, Difference> differences = new LinkedHashMap<>();
        pairs().stream().map(Pairs::difference).forEach(each -> differences.put(each.name(), each));
        return Collections.unmodifiableMap(differences);
    }

    /** For each result that some pair of runs both gave, brought up to date. */
    private List<Pairs> pairs() {
        if (!plan.isComparison()) {
            return List.of();
        }
        Sample baseline = samples.get(0);
        Sample changed = samples.get(1);
        List<Pairs> found = new ArrayList<>();
        baseline.series.forEach((name, series) -> {
            Series other = changed.series.get(name);
            if (other != null) {
                Pairs each = pairs.computeIfAbsent(name, absent -> new Pairs(series, other));
                each.pairUpTo(Math.min(baseline.runs, changed.runs));
                if (!each.isEmpty()) {
                    found.add(each);
                }
            }
        });
        return found;
    }
}

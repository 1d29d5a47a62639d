package dev.cantrip.lab.study;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.lab.Difference;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Report;
import dev.cantrip.lab.Variant;
import dev.cantrip.lab.batch.Accounts;
import dev.cantrip.lab.batch.Shortfall;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.stats.Certainty;
import dev.cantrip.lab.stats.Estimate;
import dev.cantrip.lab.stats.Measure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns a simulation's samples into its {@link Report}. */
record Findings(Plan plan, Study study, int totalRuns) {
    private static final int MOST_RARE_OUTCOMES = 5;

    /** @param example empty if the simulation was stopped */
    Report report(Optional<Replay> example) {
        List<Sample> samples = study.samples();
        List<Measure> measures = Measures.of(samples);
        Map<Sample, Variant> reported = new LinkedHashMap<>();
        samples.forEach(sample -> reported.put(sample, variant(sample, measures, samples.size() - 1)));
        List<Variant> all = List.copyOf(reported.values());
        List<Variant> others = all.subList(1, all.size());

        boolean sweeps = plan.options.sweeps;
        Optional<Variant> compared = plan.options.isComparison() ? Optional.of(others.get(0)) : Optional.empty();
        return new Report(
                plan.scenario,
                plan.options.seed,
                all.get(0),
                compared,
                compared.map(Variant::differences).orElse(Map.of()),
                sweeps ? study.varied().get(0) : "",
                sweeps ? others : List.of(),
                example,
                example.isEmpty(),
                notes(samples, measures, example.isEmpty()),
                sweeps ? List.of() : study.varied(),
                sweeps || compared.isPresent() ? List.of() : others,
                study.ranking(sample -> Objects.requireNonNull(reported.get(sample))),
                study.weights(),
                study.solution(),
                totalRuns);
    }

    private Variant variant(Sample sample, List<Measure> measures, int comparisons) {
        double tail = study.tailOf(sample);
        Map<String, Metric> metrics = new LinkedHashMap<>();
        Map<String, Difference> differences = new LinkedHashMap<>();
        for (Measure measure : measures) {
            String name = measure.name();
            sample.seriesOf(measure).ifPresent(series -> metrics.put(name, series.metric(measure.word(), tail)));
            sample.pairsOf(measure).ifPresent(pairs -> {
                boolean clear = pairs.estimate(measure.word(), Math.min(tail, Estimate.TAIL / comparisons))
                        .excludes(0);
                differences.put(name, pairs.difference(measure, pairs.estimate(measure.word(), tail), clear));
            });
        }
        return new Variant(
                sample.arm.label(),
                sample.arm.params(),
                sample.runs,
                Collections.unmodifiableMap(metrics),
                sample.accounts.breakdown(),
                Collections.unmodifiableMap(differences));
    }

    private List<String> notes(List<Sample> samples, List<Measure> measures, boolean interrupted) {
        List<String> notes = new ArrayList<>();
        int runs = samples.get(0).runs;
        if (interrupted) {
            notes.add(
                    plan.options.question == null
                            ? "Stopped after " + Figures.count(runs) + " of " + Figures.count(plan.runs) + " runs."
                            : "Stopped after " + Figures.count(totalRuns)
                                    + " runs in all, before the answer was settled.");
        } else if (plan.options.precision > 0) {
            imprecision().ifPresent(notes::add);
        }
        notes.addAll(study.notes());

        // Most variants fall short on the same streams, so each stream is named once, where it is rarest.
        Map<String, Shortfall> rarest = new LinkedHashMap<>();
        new Evidence(plan, study.decisive(), measures)
                .rareOutcomes()
                .forEach(each -> rarest.putIfAbsent(each.stream(), each));
        List<Shortfall> rare = List.copyOf(rarest.values());
        rare.stream().limit(MOST_RARE_OUTCOMES).map(Shortfall::sentence).forEach(notes::add);
        if (rare.size() > MOST_RARE_OUTCOMES) {
            notes.add("The same goes for " + Figures.count(rare.size() - MOST_RARE_OUTCOMES) + " more.");
        }
        if (runs > 0 && samples.stream().allMatch(sample -> sample.series.isEmpty())) {
            notes.add("The scenario returned no results.");
        }
        if (plan.options.isComparison() && !interrupted) {
            measures.stream()
                    .filter(measure -> samples.get(1).pairsOf(measure).isEmpty())
                    .map(Measure::result)
                    .distinct()
                    .forEach(name -> notes.add("No pair of runs both gave " + Names.quote(name) + "."));
        }
        if (samples.get(0).hasHistograms()) {
            notes.add("The runs were too many to keep, so a percentile may be out by 0.4% of itself.");
        }
        if (samples.stream().anyMatch(sample -> sample.accounts.isFull())) {
            notes.add("The breakdown stops at its limit of " + Figures.count(Accounts.MOST_ROWS)
                    + " rows, and leaves the rest out.");
        }
        if (samples.stream().anyMatch(sample -> sample.accounts.rewound)) {
            notes.add("Uptimes are left out, because the scenario restores or resets its world.");
        }
        return List.copyOf(notes);
    }

    private Optional<String> imprecision() {
        List<Certainty> wide = study.certainties().stream()
                .filter(each -> !each.isWithin(plan.options.precision))
                .toList();
        if (wide.isEmpty()) {
            return Optional.empty();
        }
        String names = wide.stream().map(Certainty::subject).distinct().collect(Collectors.joining(", "));
        boolean nearZero = wide.stream().anyMatch(Certainty::mayBeZero);
        return Optional.of("The cap of " + Figures.count(plan.runs)
                + " runs came before a precision of " + Numbers.format(100 * plan.options.precision) + "% for " + names
                + "."
                + (nearZero ? " A mean that may be 0 has no precision as a share of itself." : ""));
    }
}

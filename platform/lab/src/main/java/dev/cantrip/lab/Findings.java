package dev.cantrip.lab;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a simulation's samples into its {@link Report}. */
record Findings(Plan plan, Evidence evidence) {
    private static final int MOST_RARE_OUTCOMES = 5;

    /** @param example empty if the simulation was stopped */
    Report report(Optional<Replay> example) {
        List<Sample> samples = evidence.samples;
        Sample baseline = samples.get(0);
        Sweep sweep = plan.options.sweep;
        return new Report(
                plan.scenario,
                plan.options.seed,
                baseline.variant(),
                plan.isComparison() ? Optional.of(samples.get(1).variant()) : Optional.empty(),
                evidence.differences(),
                sweep == null ? "" : sweep.param(),
                sweep == null
                        ? List.of()
                        : samples.stream().skip(1).map(Sample::variant).toList(),
                example,
                example.isEmpty(),
                notes(example.isEmpty()));
    }

    private List<String> notes(boolean interrupted) {
        List<Sample> samples = evidence.samples;
        List<String> notes = new ArrayList<>();
        int runs = samples.get(0).runs;
        if (interrupted) {
            notes.add("Stopped after " + Figures.count(runs) + " of " + Figures.count(plan.runs) + " runs.");
        } else if (plan.options.precision > 0) {
            imprecision().ifPresent(notes::add);
        }
        List<Shortfall> rare = evidence.rareOutcomes();
        rare.stream().limit(MOST_RARE_OUTCOMES).map(Shortfall::sentence).forEach(notes::add);
        if (rare.size() > MOST_RARE_OUTCOMES) {
            notes.add("The same goes for " + Figures.count(rare.size() - MOST_RARE_OUTCOMES) + " more.");
        }
        if (runs > 0 && samples.stream().allMatch(sample -> sample.series.isEmpty())) {
            notes.add("The scenario returned no results.");
        }
        if (plan.isComparison() && !interrupted) {
            Set<String> paired = evidence.differences().keySet();
            samples.stream()
                    .flatMap(sample -> sample.series.keySet().stream())
                    .distinct()
                    .filter(name -> !paired.contains(name))
                    .forEach(name -> notes.add("No pair of runs both gave " + Names.quote(name) + "."));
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
        List<Certainty> wide = evidence.certainties().stream()
                .filter(each -> !each.isWithin(plan.options.precision))
                .toList();
        if (wide.isEmpty()) {
            return Optional.empty();
        }
        String names = wide.stream().map(Certainty::subject).distinct().collect(Collectors.joining(", "));
        boolean nearZero = wide.stream().anyMatch(Certainty::mayBeZero);
        return Optional.of("The cap of " + Figures.count(evidence.samples.get(0).runs)
                + " runs came before a precision of " + Numbers.format(100 * plan.options.precision) + "% for " + names
                + "."
                + (nearZero ? " A mean that may be 0 has no precision as a share of itself." : ""));
    }
}

package dev.cantrip.lab;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/** Repeats a few runs, to catch a scenario that keeps state between them. */
record Repeats(Plan plan, BiFunction<Plan.Arm, Batch, BatchResult> runner) {
    /**
     * A late run comes first, so that state which built up over the runs before it is missed. So does a variant with other
     * parameters than the baseline's, in case the first that were given are cached.
     */
    void check(List<Sample> samples) {
        Sample baseline = samples.get(0);
        Sample other = samples.stream()
                .filter(sample ->
                        sample.arm.version() != 0 || !sample.arm.params().equals(baseline.arm.params()))
                .reduce(baseline, (earlier, later) -> later);
        for (Sample sample : new LinkedHashSet<>(List.of(other, baseline))) {
            checkNames(sample, repeat(sample, sample.runs), repeat(sample, sample.runs));
            for (int run : new LinkedHashSet<>(List.of(sample.runs / 2 + 1, 1))) {
                repeat(sample, run);
            }
        }
    }

    /** Returns the names of the entities in that run's breakdown. */
    private Set<String> repeat(Sample sample, int run) {
        BatchResult again = runner.apply(sample.arm, plan.alone(sample.arm, run));
        BatchResult.Failure failure = again.failure();
        if (failure == null && again.runs() == 0) {
            throw new StoppedException();
        }
        Map<String, Object> first = sample.resultsOf(run);
        String difference = "gave " + Figures.params(first) + ", but when repeated it ";
        if (failure != null) {
            throw keptState(sample, run, difference + "failed: " + failure.sentence(), failure.origin());
        }
        if (!first.equals(again.first())) {
            throw keptState(
                    sample, run, difference + "gave " + Figures.params(again.first()) + ".", plan.origin(sample.arm));
        }
        return again.accounts().entities();
    }

    /** Names from a counter leave the results alone, but would make the breakdown depend on the number of threads. */
    private void checkNames(Sample sample, Set<String> first, Set<String> second) {
        for (String name : second) {
            if (!first.contains(name)) {
                throw keptState(
                        sample,
                        sample.runs,
                        "was repeated twice, and only the second time had an entity " + Names.quote(name) + ".",
                        plan.origin(sample.arm));
            }
        }
    }

    private CantripException keptState(Sample sample, int run, String difference, Origin origin) {
        return new CantripException(
                plan.describe(sample.arm, run) + " " + difference
                        + " A run must not depend on those before it. Is state kept in a module variable?",
                origin);
    }
}

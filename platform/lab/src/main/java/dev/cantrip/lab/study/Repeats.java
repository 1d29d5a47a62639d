package dev.cantrip.lab.study;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.error.StoppedException;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.report.Figures;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Repeats runs, to catch a scenario that keeps state between them. It goes by what the runs do, so it does not matter
 * where the state is kept. It costs about a quarter of 1,000 runs, and less of more.
 */
record Repeats(Plan plan, Function<Batch, BatchResult> runner) {
    /** Each of the two checks repeats a tenth of the runs, within these bounds. */
    private static final int FEWEST = 10;

    private static final int MOST = 300;
    private static final int MOST_STREAKS = 6;

    /**
     * Repeats a late run first, in a fresh game, where any state that earlier runs built up is absent. A variant with
     * other parameters goes before the baseline, to catch a scenario that keeps the first parameters it is given.
     */
    void check(List<Sample> samples) {
        Sample baseline = samples.get(0);
        Sample other = samples.stream()
                .filter(sample ->
                        sample.arm.version() != 0 || !sample.arm.params().equals(baseline.arm.params()))
                .reduce(baseline, (earlier, later) -> later);
        for (Sample sample : new LinkedHashSet<>(List.of(other, baseline))) {
            int count = Math.min(sample.runs, Math.max(FEWEST, Math.min(MOST, sample.runs / 10)));
            repeatInARow(sample, sample.lastRun(), 2);
            unusualRuns(sample, count).forEach(run -> repeat(sample, run));
            repeatInARow(sample, ordinaryRun(sample), count);
            // An ordinary run may be one that resets the counter, as a hit does to a count of misses.
            extremeRuns(sample, 1).stream()
                    .flatMap(List::stream)
                    .distinct()
                    .limit(MOST_STREAKS)
                    .forEach(run -> repeatInARow(sample, run, FEWEST));
        }
    }

    /** The runs with the highest values of each result, and those with the lowest. */
    private static List<List<Integer>> extremeRuns(Sample sample, int count) {
        return sample.series.values().stream()
                .flatMap(series -> Stream.of(series.extremeRuns(count, true), series.extremeRuns(count, false)))
                .toList();
    }

    /** A counter that seldom fires, such as one that grants a drop after many misses, shows in the extreme results. */
    private static Set<Integer> unusualRuns(Sample sample, int count) {
        List<List<Integer>> extremes = extremeRuns(sample, count);
        Set<Integer> runs = new LinkedHashSet<>(List.of(sample.first + sample.keptRuns() / 2, sample.first));
        for (int rank = 0; rank < count; rank++) {
            for (List<Integer> ranked : extremes) {
                if (rank < ranked.size() && runs.size() < count) {
                    runs.add(ranked.get(rank));
                }
            }
        }
        return runs;
    }

    /** Of the first runs, the one whose results are closest to their means. */
    private static int ordinaryRun(Sample sample) {
        return IntStream.range(sample.first, sample.first + Math.min(sample.keptRuns(), MOST))
                .boxed()
                .min(Comparator.comparingDouble(run -> sample.series.values().stream()
                        .mapToDouble(series -> series.deviationsAt(run))
                        .sum()))
                .orElse(sample.first);
    }

    /** The same luck again and again drives a counter to its threshold, even if no thread had enough runs to reach it. */
    private void repeatInARow(Sample sample, int run, int times) {
        BatchResult first = repeat(sample, run);
        Set<String> names = first.accounts().entities();
        for (int i = 1; i < times; i++) {
            BatchResult again = repeat(sample, run);
            // Names from a counter leave the results alone, but make the breakdown depend on the number of threads.
            for (String name : again.accounts().entities()) {
                if (!names.contains(name)) {
                    throw repeatsDiffer(sample, run, "only the second time had an entity " + Names.quote(name) + ".");
                }
            }
            if (!again.luck().rolledAs(first.luck())) {
                throw repeatsDiffer(sample, run, "did not make the same rolls, at the same odds, both times.");
            }
        }
    }

    private BatchResult repeat(Sample sample, int run) {
        BatchResult again = runner.apply(plan.alone(sample.arm, run));
        BatchResult.Failure failure = again.failure();
        if (failure == null && again.runs() == 0) {
            throw new StoppedException();
        }
        Map<String, Object> first = sample.resultsOf(run);
        if (failure != null) {
            throw keptState(sample, run, gave(first) + "failed: " + failure.sentence(), failure.origin());
        }
        if (!first.equals(again.first())) {
            throw keptState(
                    sample, run, gave(first) + "gave " + Figures.params(again.first()) + ".", plan.origin(sample.arm));
        }
        return again;
    }

    private static String gave(Map<String, Object> results) {
        return "gave " + Figures.params(results) + ", but when repeated it ";
    }

    private CantripException repeatsDiffer(Sample sample, int run, String how) {
        return keptState(sample, run, "was repeated twice, and " + how, plan.origin(sample.arm));
    }

    private CantripException keptState(Sample sample, int run, String difference, Origin origin) {
        return new CantripException(
                plan.describe(sample.arm, run) + " " + difference
                        + " A run must not depend on those before it. Is state kept in a closure?",
                origin);
    }
}

package dev.cantrip.lab.study;

import dev.cantrip.error.Origin;
import dev.cantrip.lab.batch.Accounts;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.batch.Column;
import dev.cantrip.lab.batch.Luck;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.stats.Estimate;
import dev.cantrip.lab.stats.Measure;
import dev.cantrip.lab.stats.Pairs;
import dev.cantrip.lab.stats.Series;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The merged results of one variant's batches. They are added in order, so that sums round the same way every time. */
final class Sample {
    /** When values are too many to keep, those of this many first runs still are, to be repeated. */
    private static final int RUNS_STILL_KEPT = 1_000;

    final Plan.Arm arm;

    /** The number of its first run. */
    final int first;

    final Map<String, Series> series = new LinkedHashMap<>();
    final Accounts accounts = new Accounts();
    final Luck luck = new Luck();
    int runs;

    /** How many of its first runs have their values kept, at most. */
    private int kept = Integer.MAX_VALUE;

    private final @Nullable Sample baseline;
    private final Map<String, Pairs> pairs = new HashMap<>();

    /** A baseline, whose runs start with that one. */
    Sample(Plan.Arm arm, int first) {
        this.arm = arm;
        this.first = first;
        baseline = null;
    }

    /** A variant, on the baseline's seeds. */
    Sample(Plan.Arm arm, Sample baseline) {
        this.arm = arm;
        this.baseline = baseline;
        first = baseline.first;
    }

    int lastRun() {
        return first + runs - 1;
    }

    int keptRuns() {
        return Math.min(runs, kept);
    }

    /** Adds the next batch, or returns why one of its runs does not fit with those before. */
    Optional<BatchResult.Failure> add(BatchResult result) {
        int next = lastRun() + 1;
        for (Column column : result.columns()) {
            OptionalInt given = IntStream.range(0, result.runs())
                    .filter(i -> !Double.isNaN(column.values()[i]))
                    .findFirst();
            if (given.isEmpty()) {
                continue;
            }
            Series into = series.computeIfAbsent(column.name(), name -> newSeries(column));
            if (into.type() != column.type()) {
                return misfit(next + given.getAsInt(), Column.changedType(column.name(), into.type(), column.type()));
            }
            if (series.size() > Column.MOST_NAMES) {
                return misfit(next + given.getAsInt(), Column.tooManyNames());
            }
            into.add(next, column);
            if (into.words().size() > Column.MOST_WORDS) {
                int run = into.metric(into.words().get(Column.MOST_WORDS), Estimate.TAIL)
                        .highest()
                        .run();
                return misfit(run, Column.tooManyWords(column.name()));
            }
        }
        accounts.add(result.accounts());
        luck.add(result.luck());
        runs += result.runs();
        return Optional.ofNullable(result.failure());
    }

    private Series newSeries(Column column) {
        var fresh = new Series(column.name(), column.type());
        if (hasHistograms()) {
            fresh.keepUpTo(first + kept - 1);
        }
        return fresh;
    }

    private static Optional<BatchResult.Failure> misfit(int run, String sentence) {
        return Optional.of(new BatchResult.Failure(run, sentence, Origin.UNKNOWN));
    }

    /** Makes its memory stop growing. */
    void stopKeepingValues() {
        kept = runs == 0 ? RUNS_STILL_KEPT : Math.min(runs, RUNS_STILL_KEPT);
        series.values().forEach(each -> each.keepUpTo(first + kept - 1));
    }

    boolean hasHistograms() {
        return kept < Integer.MAX_VALUE;
    }

    /** The series that has that measure. A string has a share of every word, if only of 0. */
    Optional<Series> seriesOf(Measure measure) {
        return Optional.ofNullable(series.get(measure.result()))
                .filter(each -> (each.type() == Column.Type.STRING) == (measure.word() != null));
    }

    Estimate estimate(Measure measure, double tail) {
        return seriesOf(measure)
                .map(each -> each.estimate(measure.word(), tail))
                .orElse(Estimate.UNKNOWN);
    }

    /** Pairs the runs that it and its baseline have both finished. It must follow each step, while their values are at hand. */
    void pairUp() {
        if (baseline == null) {
            return;
        }
        int last = Math.min(lastRun(), baseline.lastRun());
        for (Map.Entry<String, Series> each : series.entrySet()) {
            Series ours = each.getValue();
            Series theirs = baseline.series.get(each.getKey());
            if (theirs != null && (theirs.type() == Column.Type.STRING) == (ours.type() == Column.Type.STRING)) {
                pairs.computeIfAbsent(each.getKey(), name -> new Pairs(theirs, ours, first))
                        .pairUpTo(last);
            }
        }
    }

    /** Its differences from the baseline, if some pair of runs both gave that measure. */
    Optional<Pairs> pairsOf(Measure measure) {
        return seriesOf(measure).map(each -> pairs.get(measure.result())).filter(each -> each.count() > 0);
    }

    /** What a kept run, or the last, returned. */
    Map<String, Object> resultsOf(int run) {
        Map<String, Object> results = new LinkedHashMap<>();
        series.forEach((name, each) -> each.resultOf(run).ifPresent(value -> results.put(name, value)));
        return results;
    }

    /** The run with the median of the first number. */
    int typicalRun() {
        return series.values().stream()
                .filter(each -> each.type() == Column.Type.NUMBER)
                .findFirst()
                .map(each -> each.metric(null, Estimate.TAIL).median().run())
                .orElse(first);
    }
}

package dev.cantrip.lab;

import dev.cantrip.error.Origin;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** What one arm's batches have come to. They are added in order, so that sums round the same way every time. */
final class Sample {
    final Plan.Arm arm;
    final Map<String, Series> series = new LinkedHashMap<>();
    final Accounts accounts = new Accounts();
    final Luck luck = new Luck();
    int runs;

    Sample(Plan.Arm arm) {
        this.arm = arm;
    }

    /** Adds the next batch, or returns why one of its runs does not fit with those before. */
    Optional<BatchResult.Failure> add(BatchResult result) {
        for (BatchResult.Column column : result.columns()) {
            OptionalInt given = IntStream.range(0, result.runs())
                    .filter(i -> !Double.isNaN(column.values()[i]))
                    .findFirst();
            if (given.isPresent()) {
                Series kept = series.computeIfAbsent(column.name(), name -> new Series(name, column.isBoolean()));
                if (kept.isBoolean != column.isBoolean() || series.size() > BatchTrial.MOST_METRICS) {
                    String sentence = kept.isBoolean == column.isBoolean()
                            ? BatchTrial.tooMany()
                            : BatchTrial.changedType(column.name(), column.isBoolean());
                    return Optional.of(new BatchResult.Failure(runs + 1 + given.getAsInt(), sentence, Origin.UNKNOWN));
                }
                kept.add(runs + 1, column.values());
            }
        }
        accounts.add(result.accounts());
        luck.add(result.luck());
        runs += result.runs();
        return Optional.ofNullable(result.failure());
    }

    /** What a run returned. */
    Map<String, Object> resultsOf(int run) {
        Map<String, Object> results = new LinkedHashMap<>();
        series.forEach((name, each) -> {
            double value = each.at(run);
            if (!Double.isNaN(value)) {
                results.put(name, each.isBoolean ? value == 1 : (Object) value);
            }
        });
        return results;
    }

    /** The run with the median of the first number. */
    int typicalRun() {
        return series.values().stream()
                .filter(each -> !each.isBoolean)
                .findFirst()
                .map(each -> each.metric().median().run())
                .orElse(1);
    }

    Variant variant() {
        Map<String, Metric> metrics = new LinkedHashMap<>();
        series.forEach((name, each) -> metrics.put(name, each.metric()));
        return new Variant(arm.label(), arm.params(), runs, Collections.unmodifiableMap(metrics), accounts.breakdown());
    }
}

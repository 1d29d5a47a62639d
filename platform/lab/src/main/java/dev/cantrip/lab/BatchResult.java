package dev.cantrip.lab;

import dev.cantrip.error.Origin;
import dev.cantrip.error.ScriptFrame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Batch} came to.
 *
 * @param runs how many finished: fewer than asked if the next one failed or was stopped
 */
record BatchResult(
        int runs,
        List<Column> columns,
        Accounts accounts,
        Luck luck,
        @Nullable Failure failure) {
    /** One result of each run, with NaN where a run left it out, and 0 or 1 for a boolean. */
    @SuppressWarnings("ArrayRecordComponent") // Eight bytes a value is a stated limit.
    record Column(String name, boolean isBoolean, double[] values) {}

    /** Why a run did not finish. */
    record Failure(int run, String sentence, Origin origin, List<ScriptFrame> stack) {
        Failure(int run, String sentence, Origin origin) {
            this(run, sentence, origin, List.of());
        }
    }

    static BatchResult nothing(@Nullable Failure failure) {
        return new BatchResult(0, List.of(), new Accounts(), new Luck(), failure);
    }

    /** What the first run returned. */
    Map<String, Object> first() {
        Map<String, Object> results = new LinkedHashMap<>();
        if (runs > 0) {
            columns.forEach(column ->
                    results.put(column.name, column.isBoolean ? column.values[0] == 1 : (Object) column.values[0]));
        }
        return results;
    }
}

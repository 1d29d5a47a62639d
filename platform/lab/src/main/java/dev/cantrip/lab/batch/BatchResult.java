package dev.cantrip.lab.batch;

import dev.cantrip.error.Origin;
import dev.cantrip.error.ScriptFrame;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Batch} came to.
 *
 * @param runs how many finished: fewer than asked if the next one failed or was stopped
 */
public record BatchResult(
        int runs,
        List<Column> columns,
        Accounts accounts,
        Luck luck,
        @Nullable Failure failure) implements Serializable {
    /** Why a run did not finish. */
    public record Failure(int run, String sentence, Origin origin, List<ScriptFrame> stack) implements Serializable {
        public Failure(int run, String sentence, Origin origin) {
            this(run, sentence, origin, List.of());
        }
    }

    public static BatchResult nothing(@Nullable Failure failure) {
        return new BatchResult(0, List.of(), new Accounts(), new Luck(), failure);
    }

    /** What the first run returned. */
    public Map<String, Object> first() {
        Map<String, Object> results = new LinkedHashMap<>();
        if (runs > 0) {
            columns.forEach(
                    column -> results.put(column.name(), column.type().decode(column.values()[0], column.words())));
        }
        return results;
    }
}

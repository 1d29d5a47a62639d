package dev.cantrip.lab.spark;

import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The batches that one Spark task runs, in order. */
record Task(List<Batch> batches) implements Serializable {
    /**
     * What a task came to.
     *
     * @param results of its first batches. It stops at a run that fails, so that the message waits for no others
     * @param trouble why the executor could not run them at all
     */
    record Outcome(
            List<BatchResult> results, long nanos, @Nullable String trouble) implements Serializable {}
}

package dev.cantrip.lab.batch;

import java.util.List;
import java.util.concurrent.Future;

/**
 * Runs batches: on this machine's threads, or anywhere else that has the rules. One thread hands out rounds, and merges
 * the results in the order that it gave the batches. It runs ahead of what it knows it needs, and throws away what it did
 * not, so neither the width nor the order in which batches end changes a report.
 */
public interface BatchRunner extends AutoCloseable {
    /** How many batches to keep handed out. The next round starts once half of them have been merged. */
    int width();

    /**
     * Starts a round, while earlier ones may still be running. A run that fails is a result, not an exception.
     *
     * @return a result for each batch, in the same order. One that is cancelled is no longer wanted
     */
    List<Future<BatchResult>> start(List<Batch> round);

    /** Stops whatever is still running. */
    @Override
    void close();
}

package dev.cantrip.lab.spark;

import dev.cantrip.lab.batch.Batch;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides how many batches make a task, from how long runs have been taking. A batch may take a millisecond, and Spark spends
 * several on each task. Nothing here changes a result.
 */
final class TaskSizes {
    private static final double SHORTEST_TASK_SECONDS = 0.5;

    /** What Spark's one scheduler is asked for at most. On a large cluster, tasks grow to keep to it. */
    private static final double TASKS_A_SECOND = 500;

    /** Half of them are merged before the next round starts, and the other half keep the cores busy meanwhile. */
    private static final int TASKS_A_CORE = 4;

    /** Their results may all be waiting in memory. */
    private static final int MOST_BATCHES = 20_000;

    /** The weight that earlier tasks keep at each new one. The first are slow, since they load the rules into a cold JVM. */
    private static final double MEMORY = 0.7;

    private int cores = 1;
    private int runsInBatch = 1;
    private double recentRuns;
    private double recentSeconds;

    void setCores(int count) {
        cores = Math.max(1, count);
    }

    void note(long runs, double seconds) {
        recentRuns = MEMORY * recentRuns + runs;
        recentSeconds = MEMORY * recentSeconds + seconds;
    }

    /** How many batches to keep handed out. */
    int width() {
        int tasks = TASKS_A_CORE * cores;
        return (int) Math.max(tasks, Math.min(MOST_BATCHES, tasks * Math.floor(runsInTask() / runsInBatch)));
    }

    /** 0 until a task has been timed. */
    private double runsInTask() {
        double seconds = Math.max(SHORTEST_TASK_SECONDS, cores / TASKS_A_SECOND);
        return recentSeconds > 0 ? seconds * recentRuns / recentSeconds : 0;
    }

    /** Cuts a round into tasks, in order. A small round is still spread over every core. */
    List<List<Batch>> cut(List<Batch> round) {
        double most = Math.min(
                runsInTask(), Math.ceil(round.stream().mapToDouble(Batch::runs).sum() / cores));
        List<List<Batch>> tasks = new ArrayList<>();
        long runs = 0;
        for (Batch batch : round) {
            if (tasks.isEmpty() || runs + batch.runs() > most) {
                tasks.add(new ArrayList<>());
                runs = 0;
            }
            tasks.get(tasks.size() - 1).add(batch);
            runs += batch.runs();
        }
        runsInBatch = round.stream().mapToInt(Batch::runs).max().orElse(runsInBatch);
        return tasks;
    }
}

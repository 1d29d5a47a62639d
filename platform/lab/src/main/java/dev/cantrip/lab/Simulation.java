package dev.cantrip.lab;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.StoppedException;
import dev.cantrip.lab.batch.BatchRunner;
import dev.cantrip.lab.plan.Plan;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.study.Driver;
import dev.cantrip.lab.study.Waiting;
import dev.cantrip.lab.worker.Rules;
import dev.cantrip.lab.worker.WorkerPool;

/** A scenario with its options, ready to run. Only {@link #stop} may be called from another thread. */
public final class Simulation {
    private static final int LONGEST_LOG = 1_000_000;
    private static final int LONGEST_EXAMPLE = 20_000;

    private final Plan plan;
    private volatile boolean stopped;
    private final Waiting waiting = new Waiting(() -> stopped);

    /** Told how far a simulation has come, on the thread that called {@link #run}: after each batch, and while waiting. */
    @FunctionalInterface
    public interface Progress {
        /**
         * Both count the runs of every variant.
         *
         * @param expected with a precision, a guess that changes
         */
        void update(int done, int expected);
    }

    Simulation(Plan plan) {
        this.plan = plan;
    }

    public Report run() {
        return run((done, expected) -> {});
    }

    /**
     * Runs it to its end, or until it is stopped.
     *
     * @throws CantripException for the first run that fails, does not end, or gives another result when repeated
     */
    public Report run(Progress progress) {
        Callbacks.given("The listener for progress", progress);
        long batches = (plan.arms.size() + (plan.options.question == null ? 0L : Plan.MOST_TRIES))
                * ((plan.runs - 1) / Plan.SMALLEST_BATCH + 1);
        try (WorkerPool workers = startWorkers((int) Math.min(plan.options.threads, batches))) {
            // With a borrowed game there is no fresh one to be had, and runs are repeated in the same.
            return isBorrowed() ? run(progress, workers, workers) : run(progress, workers);
        }
    }

    /**
     * Has that runner do the batches, and gives the same report as any other. The few runs that are repeated, as a check
     * and for the example, are done here. The caller closes the runner.
     */
    @Internal
    public Report run(Progress progress, BatchRunner runner) {
        try (WorkerPool fresh = startWorkers(1)) {
            return run(progress, runner, fresh);
        }
    }

    private Report run(Progress progress, BatchRunner runner, WorkerPool checker) {
        return new Driver(plan, runner, checker, waiting, progress)
                .report(run -> replay(checker, run, LONGEST_EXAMPLE));
    }

    /** Repeats one of the baseline's runs, counted from 1. Its failure is in the result, after its log. */
    public Replay replay(int run) {
        if (run < 1 || run > SimOptions.MOST_RUNS) {
            throw new CantripException(
                    "Runs are numbered from 1 to " + Figures.count(SimOptions.MOST_RUNS) + ", not " + run + ".");
        }
        try (WorkerPool workers = startWorkers(1)) {
            return replay(workers, run, LONGEST_LOG);
        }
    }

    /** Makes {@link #run} return what is done so far, and {@link #replay} throw {@link StoppedException}. */
    public void stop() {
        stopped = true;
    }

    private boolean isBorrowed() {
        return plan.rules().stream().anyMatch(Rules::isBorrowed);
    }

    private WorkerPool startWorkers(int threads) {
        return new WorkerPool(plan.rules(), isBorrowed() ? 0 : threads, () -> stopped);
    }

    private Replay replay(WorkerPool workers, int run, int most) {
        Plan.Arm arm = plan.arms.get(0);
        return waiting.await(
                workers.replay(plan.alone(arm, run), most, failure -> plan.failed(arm, failure)), () -> {});
    }
}

package dev.cantrip.lab;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A scenario with its options, ready to run. Only {@link #stop} may be called from another thread. */
public final class Simulation {
    /** At eight bytes each, 400 MB. */
    private static final long MOST_VALUES = 50_000_000;

    /** A long simulation is checked for state that leaks after this many runs, and not only at its end. */
    private static final int FIRST_CHECK = 1_000;

    private static final int LONGEST_LOG = 1_000_000;
    private static final int LONGEST_EXAMPLE = 20_000;
    private static final long TICK_MILLIS = 100;
    private static final int TICKS_TO_STOP = 5;

    private final Plan plan;
    private volatile boolean stopped;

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

    private record Pending(Sample sample, Batch batch, Future<BatchResult> result) {}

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
        List<Sample> samples = plan.arms.stream().map(Sample::new).toList();
        var evidence = new Evidence(plan, samples);
        int batches = samples.size() * ((plan.runs - 1) / Plan.SMALLEST_BATCH + 1);
        int threads = Math.min(plan.options.threads, batches);
        // With a borrowed game there is no fresh one to be had, and runs are repeated in the same.
        try (WorkerPool workers = startWorkers(threads);
                WorkerPool fresh = isBorrowed() ? null : startWorkers(1)) {
            WorkerPool checker = fresh == null ? workers : fresh;
            Optional<Replay> example = Optional.empty();
            try {
                gather(evidence, workers, isBorrowed() ? 1 : 4 * threads, checker, progress);
                repeat(samples, checker);
                example = Optional.of(replay(checker, samples.get(0).typicalRun(), LONGEST_EXAMPLE));
            } catch (StoppedException e) {
                stopped = true;
            }
            return new Findings(plan, evidence).report(example);
        }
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

    /** Hands out a round of batches at a time, one for each arm, and takes them back in that same order. */
    private void gather(Evidence evidence, WorkerPool workers, int window, WorkerPool checker, Progress progress) {
        List<Sample> samples = evidence.samples;
        Deque<Pending> pending = new ArrayDeque<>();
        Sample last = samples.get(samples.size() - 1);
        int handedOut = 0;
        int turn = 0;
        int done = 0;
        int expected =
                samples.size() * (plan.options.precision > 0 ? Math.min(plan.runs, Certainty.SETTLED_RUNS) : plan.runs);
        try {
            while (last.runs < plan.runs) {
                while (pending.size() < window && handedOut < plan.runs) {
                    Sample sample = samples.get(turn);
                    Batch batch = plan.batchAfter(handedOut, sample.arm);
                    pending.add(new Pending(sample, batch, workers.submit(sample.arm.version(), batch)));
                    turn = (turn + 1) % samples.size();
                    handedOut += turn == 0 ? batch.runs() : 0;
                }
                Pending next = pending.remove();
                int before = done;
                int guess = expected;
                merge(next, await(next.result, () -> progress.update(before, guess)));
                done += next.batch.runs();
                if (next.sample.equals(last)) {
                    checkMemory(samples);
                    int needed = evidence.runsNeeded();
                    if (needed <= last.runs || isFull(samples, last.runs)) {
                        return;
                    }
                    expected = samples.size() * needed;
                    if (last.runs == FIRST_CHECK) {
                        repeat(samples, checker);
                    }
                }
                progress.update(done, expected);
            }
        } finally {
            pending.forEach(each -> each.result.cancel(false));
        }
    }

    private void merge(Pending pending, BatchResult result) {
        Optional<BatchResult.Failure> failure = pending.sample.add(result);
        if (failure.isPresent()) {
            throw failed(pending.sample.arm, failure.get());
        }
        if (result.runs() < pending.batch.runs()) {
            throw new StoppedException();
        }
    }

    private CantripException failed(Plan.Arm arm, BatchResult.Failure failure) {
        return new CantripException(
                        plan.describe(arm, failure.run()) + " failed: " + failure.sentence(), failure.origin())
                .withStack(failure.stack())
                .at(plan.origin(arm));
    }

    private static long valuesInEachRun(List<Sample> samples) {
        return samples.stream().mapToLong(sample -> sample.series.size()).sum();
    }

    private boolean isFull(List<Sample> samples, int runs) {
        return valuesInEachRun(samples)
                        * (runs + plan.batchAfter(runs, samples.get(0).arm).runs())
                > MOST_VALUES;
    }

    /** A precision's default cap was not asked for, so it gives way instead. */
    private void checkMemory(List<Sample> samples) {
        long eachRun = valuesInEachRun(samples);
        boolean asked = plan.options.runs > 0 || plan.options.precision == 0;
        if (asked && eachRun * plan.runs > MOST_VALUES) {
            throw new CantripException(Figures.count(plan.runs) + " runs would return more than the limit of "
                    + Figures.count(MOST_VALUES) + " values. Ask for " + Figures.count(MOST_VALUES / eachRun)
                    + " runs at most, or return fewer results.");
        }
    }

    private void repeat(List<Sample> samples, WorkerPool checker) {
        new Repeats(plan, (arm, batch) -> await(checker.submit(arm.version(), batch), () -> {})).check(samples);
    }

    private Replay replay(WorkerPool workers, int run, int most) {
        Plan.Arm arm = plan.arms.get(0);
        return await(
                workers.submit(
                        0,
                        runner -> runner.replay(plan.alone(arm, run), most, failure -> failed(arm, failure)),
                        failure -> new Replay(run, 0, List.of(), 0, Map.of(), Optional.of(failed(arm, failure)))),
                () -> {});
    }

    private <T> T await(Future<T> result, Runnable meanwhile) {
        for (int ticksStopped = 0; ticksStopped < TICKS_TO_STOP; ticksStopped += stopped ? 1 : 0) {
            try {
                return awaitTick(result, meanwhile);
            } catch (TimeoutException | OutOfMemoryError e) {
                // A run that fills the heap meets the same error, and reports it with its number.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                break;
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
            }
        }
        throw new StoppedException();
    }

    private static <T> T awaitTick(Future<T> result, Runnable meanwhile)
            throws InterruptedException, ExecutionException, TimeoutException {
        try {
            return result.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            meanwhile.run();
            throw e;
        }
    }
}

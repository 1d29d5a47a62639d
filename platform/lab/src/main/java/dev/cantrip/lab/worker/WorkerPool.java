package dev.cantrip.lab.worker;

import dev.cantrip.error.CantripException;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.lab.batch.BatchRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Threads that each have a {@link ScenarioRunner} for every version of the rules, and take jobs in the order given. They load the
 * rules as they start, so saving a file later does not disturb a simulation. With no threads, jobs run on the caller's.
 */
public final class WorkerPool implements BatchRunner {
    /** An interpreted script overflows the default stack at a depth of about 600. */
    private static final long STACK_BYTES = 64L << 20;

    private static final long TICK_MILLIS = 20;
    private static final long PATIENCE_MILLIS = 1000;

    private final List<Rules> versions;
    private final BooleanSupplier stopped;
    private final BlockingQueue<Job<?>> jobs = new LinkedBlockingQueue<>();
    private final List<Worker> workers = new ArrayList<>();
    private final List<Thread> threads = new ArrayList<>();
    private final Thread overseer = new Thread(this::oversee, "cantrip-lab-overseer");
    private final FreeCores freeCores = new FreeCores(Runtime.getRuntime().availableProcessors());
    private volatile boolean closing;
    private volatile boolean closed;

    /** @param givenUp the result if the thread cannot be stopped */
    private record Job<T>(
            int version,
            Function<ScenarioRunner, T> work,
            Function<BatchResult.Failure, T> givenUp,
            CompletableFuture<T> result) {
        void run(Worker worker) {
            try {
                if (!result.isDone()) {
                    result.complete(work.apply(worker.runner(version)));
                }
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        }

        void giveUp(BatchResult.Failure failure) {
            result.complete(givenUp.apply(failure));
        }
    }

    private final class Worker {
        final RunTimeLimit watch = new RunTimeLimit();
        final List<ScenarioRunner> runners = new ArrayList<>();
        volatile @Nullable Job<?> job;

        ScenarioRunner runner(int version) {
            while (runners.size() <= version) {
                runners.add(new ScenarioRunner(versions.get(runners.size()), WorkerPool.this::isHalted, watch));
            }
            return runners.get(version);
        }

        private Job<?> take() throws InterruptedException {
            while (workers.indexOf(this) >= freeCores.count() && !closing) {
                Thread.sleep(TICK_MILLIS);
            }
            return jobs.take();
        }

        void work() {
            try {
                // A failure to load is met again by the first job, which has someone to tell.
                new Job<>(versions.size() - 1, runner -> true, failure -> false, new CompletableFuture<>()).run(this);
                for (Job<?> next = take(); !closing; next = take()) {
                    job = next;
                    next.run(this);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                runners.forEach(ScenarioRunner::close);
            }
        }
    }

    public WorkerPool(List<Rules> versions, int size, BooleanSupplier stopped) {
        this.versions = versions;
        this.stopped = stopped;
        for (int i = 0; i < Math.max(1, size); i++) {
            workers.add(new Worker());
        }
        workers.stream()
                .limit(size)
                .forEach(worker -> threads.add(new Thread(null, worker::work, "cantrip-lab", STACK_BYTES)));
        Stream.concat(threads.stream(), Stream.of(overseer)).forEach(thread -> {
            thread.setDaemon(true);
            thread.start();
        });
    }

    private <T> Future<T> submit(
            int version, Function<ScenarioRunner, T> work, Function<BatchResult.Failure, T> givenUp) {
        var job = new Job<>(version, work, givenUp, new CompletableFuture<>());
        if (threads.isEmpty()) {
            job.run(workers.get(0));
        } else {
            jobs.add(job);
        }
        return job.result;
    }

    @Override
    public int width() {
        return Math.max(1, 4 * threads.size());
    }

    @Override
    public List<Future<BatchResult>> start(List<Batch> round) {
        return round.stream()
                .map(batch -> submit(batch.version(), runner -> runner.run(batch), BatchResult::nothing))
                .toList();
    }

    /** Runs a batch of one, and keeps this many entries of its log. */
    public Future<Replay> replay(Batch batch, int most, Function<BatchResult.Failure, CantripException> wording) {
        return submit(
                batch.version(),
                runner -> runner.replay(batch, most, wording),
                failure -> new Replay(batch.first(), 0, List.of(), 0, Map.of(), Optional.of(wording.apply(failure))));
    }

    private boolean isHalted() {
        return closing || stopped.getAsBoolean();
    }

    /** An interrupt reaches only a call that is under way, so it is repeated. */
    private void oversee() {
        while (!closed) {
            try {
                inspect();
            } catch (OutOfMemoryError full) {
                // A run has filled the heap. It meets the same error, and is the one to report it.
            }
            LockSupport.parkNanos(TICK_MILLIS * 1_000_000);
        }
    }

    private void inspect() {
        if (threads.size() > 1) {
            freeCores.look(threads);
        }
        for (Worker worker : workers) {
            Job<?> job = worker.job;
            Optional<BatchResult.Failure> stuck = worker.watch.inspect();
            if (job != null) {
                stuck.ifPresent(job::giveUp);
            }
        }
        if (stopped.getAsBoolean()) {
            interrupt();
        }
    }

    private void interrupt() {
        workers.forEach(worker -> worker.watch.interrupt());
        versions.forEach(Rules::interrupt);
    }

    @Override
    public void close() {
        closing = true;
        threads.forEach(thread ->
                jobs.add(new Job<>(0, runner -> true, failure -> false, CompletableFuture.completedFuture(true))));
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
        try {
            for (Thread thread : threads) {
                for (thread.join(TICK_MILLIS);
                        thread.isAlive() && System.nanoTime() < deadline;
                        thread.join(TICK_MILLIS)) {
                    interrupt();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            closed = true;
            LockSupport.unpark(overseer);
        }
        if (threads.isEmpty()) {
            workers.get(0).runners.forEach(ScenarioRunner::close);
        } else if (threads.stream().anyMatch(Thread::isAlive)) {
            versions.forEach(Rules::abandon);
        }
    }
}

package dev.cantrip.lab.worker;

import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.batch.BatchResult;
import dev.cantrip.world.World;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Holds one thread's runs to their time limit. That thread only numbers each run, so it reads no clock; another notices a
 * number that has not changed, and measures from there.
 *
 * <p>A script's own loops are stopped by its budget. This stops the world's, such as an {@code advance} with no end.
 */
final class RunTimeLimit {
    /** How long past its limit a run has to unwind, before it is taken for code that cannot be stopped. */
    private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private record Running(World world, Batch batch, Origin origin, Thread thread) {}

    private final AtomicInteger run = new AtomicInteger();
    private @Nullable Running running;
    private volatile BatchResult.@Nullable Failure overrun;
    private int seen;
    private long nanosAtStart;

    synchronized void beginBatch(World world, Batch batch, Origin scenario) {
        running = new Running(world, batch, scenario, Thread.currentThread());
        overrun = null;
        seen = 0;
        run.set(0);
    }

    void beginRun(int number) {
        run.lazySet(number);
    }

    synchronized void endBatch() {
        running = null;
    }

    /** The failure of a run that has passed its limit. */
    BatchResult.@Nullable Failure overrun() {
        return overrun;
    }

    /** From another thread. */
    synchronized void interrupt() {
        if (running != null) {
            running.world.interrupt();
        }
    }

    /** From another thread, many times a second. Returns the failure of a run that cannot be stopped. */
    synchronized Optional<BatchResult.Failure> inspect() {
        Running now = running;
        int number = run.get();
        if (now == null || number == 0) {
            return Optional.empty();
        }
        long nanos = ManagementFactory.getThreadMXBean().getThreadCpuTime(now.thread.getId());
        // The JVM keeps no CPU time for a virtual thread.
        nanos = nanos < 0 ? System.nanoTime() : nanos;
        if (number != seen) {
            seen = number;
            nanosAtStart = nanos;
        }
        long over = nanos - nanosAtStart - TimeUnit.NANOSECONDS.convert(now.batch.timeLimit());
        if (over < 0) {
            return Optional.empty();
        }
        String sentence = "It was stopped after running for "
                + Numbers.format(now.batch.timeLimit().toMillis() / 1000.0)
                + " s, the limit for a run. Is there an endless loop?";
        overrun = new BatchResult.Failure(number, sentence, now.origin);
        now.world.interrupt();
        return over < GRACE_NANOS
                ? Optional.empty()
                : Optional.of(new BatchResult.Failure(number, sentence, lineIn(now)));
    }

    /** The line that Java code has reached in the scenario's own file, or else the line that defines the scenario. */
    private static Origin lineIn(Running stuck) {
        return Arrays.stream(stuck.thread.getStackTrace())
                .filter(frame -> stuck.origin.file().equals(frame.getFileName()) && frame.getLineNumber() > 0)
                .findFirst()
                .map(frame -> Origin.of(stuck.origin.file(), frame.getLineNumber()))
                .orElse(stuck.origin);
    }
}

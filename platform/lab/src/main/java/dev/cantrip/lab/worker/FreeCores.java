package dev.cantrip.lab.worker;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * How many cores the rest of the process leaves to the workers. In a simulation's first seconds the JVM's compilers want a core
 * or more, and a worker that competes with them only keeps all the others on slow code for longer.
 */
final class FreeCores {
    private static final long WINDOW_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final int cores;
    private volatile int free;
    private long lookedAt;
    private long othersThen = -1;

    FreeCores(int cores) {
        this.cores = cores;
        free = Math.max(1, cores - 1);
    }

    /** At least 1, and with every core free, no limit. It may be asked from any thread. */
    int count() {
        return free < cores ? free : Integer.MAX_VALUE;
    }

    /** Takes a new measure, if it is time for one. */
    void look(List<Thread> workers) {
        long now = System.nanoTime();
        if (othersThen < 0 || now - lookedAt >= WINDOW_NANOS) {
            long process = ProcessHandle.current()
                    .info()
                    .totalCpuDuration()
                    .orElse(Duration.ZERO)
                    .toNanos();
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            long ofWorkers = workers.stream()
                    .mapToLong(worker -> threads.getThreadCpuTime(worker.getId()))
                    .sum();
            note(now, Math.max(0, process - ofWorkers));
        }
    }

    /** @param others the CPU time that all other threads have used so far, in nanoseconds */
    void note(long now, long others) {
        if (othersThen >= 0) {
            free = (int) Math.max(1, cores - Math.round((double) (others - othersThen) / (now - lookedAt)));
        }
        lookedAt = now;
        othersThen = others;
    }
}

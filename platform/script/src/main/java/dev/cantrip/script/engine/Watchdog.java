package dev.cantrip.script.engine;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The thread that inspects every open context's {@link RunningCalls}, a hundred times a second. */
final class Watchdog implements AutoCloseable {
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(10);

    private final Set<RunningCalls> watches = ConcurrentHashMap.newKeySet();
    private final Thread thread = new Thread(this::patrol, "cantrip-watchdog");
    private volatile boolean closed;

    /** Reads what a thread has used so far. */
    static final class Meter {
        private @Nullable ThreadMXBean threads;

        /** CPU time, or the time of day where the JVM keeps none, as for a virtual thread. */
        long nanos(Thread thread) {
            long cpu = threads().getThreadCpuTime(thread.getId());
            return cpu < 0 ? System.nanoTime() : cpu;
        }

        long bytes(Thread thread) {
            return threads().getThreadAllocatedBytes(thread.getId());
        }

        // Loaded on first use, to keep it from competing with the engine's start.
        private ThreadMXBean threads() {
            if (threads == null) {
                threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
            }
            return threads;
        }
    }

    Watchdog() {
        thread.setDaemon(true);
        thread.start();
    }

    void add(RunningCalls watch) {
        watches.add(watch);
    }

    void remove(RunningCalls watch) {
        watches.remove(watch);
    }

    void interruptAll() {
        watches.forEach(RunningCalls::interrupt);
        LockSupport.unpark(thread);
    }

    private void patrol() {
        var meter = new Meter();
        while (!closed) {
            try {
                watches.forEach(watch -> watch.inspect(meter));
            } catch (OutOfMemoryError full) {
                // A script has filled the heap. It meets the same error, and its caller reports it.
            }
            LockSupport.parkNanos(PERIOD_NANOS);
        }
    }

    @Override
    public void close() {
        closed = true;
        watches.clear();
    }
}

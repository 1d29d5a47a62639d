package dev.cantrip.plugin.weaving;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Stops the calls into one game's plugins that take too long. It has a thread only while a plugin with classes is loaded. */
@Internal
public final class Watchdog {
    static final Duration PERIOD = Duration.ofMillis(50);

    private final Terms terms;
    private final Set<ThreadInspector> inspections = ConcurrentHashMap.newKeySet();
    private final Set<WatchedCode> watched = new HashSet<>();

    @SuppressWarnings("ThreadLocalUsage") // Two games share nothing.
    private final ThreadLocal<ThreadCalls> calls = ThreadLocal.withInitial(this::meetThread);

    private volatile @Nullable Thread thread;
    private volatile boolean stopping;

    /**
     * What it holds calls to.
     *
     * @param startTime the limit for a call while its plugin starts or stops
     * @param interrupts how often the game has been told to stop. A call ends when this changes
     * @param stuck told, on the watchdog's thread, of a call that goes on although it was stopped
     */
    public record Terms(
            Duration callTime, Duration startTime, IntSupplier interrupts, Consumer<CantripException> stuck) {}

    public Watchdog(Terms terms) {
        this.terms = terms;
    }

    private ThreadCalls meetThread() {
        var met = new ThreadCalls();
        inspections.add(new ThreadInspector(met, terms));
        return met;
    }

    ThreadCalls calls() {
        return calls.get();
    }

    /** Whether any thread's call is being stopped. */
    boolean isStopping() {
        return stopping;
    }

    synchronized void watch(WatchedCode code) {
        if (watched.add(code) && thread == null) {
            var started = new Thread(this::patrol, "cantrip-plugin-watchdog");
            started.setDaemon(true);
            thread = started;
            started.start();
        }
    }

    synchronized void forget(WatchedCode code) {
        if (watched.remove(code) && watched.isEmpty()) {
            thread = null;
        }
        inspections.forEach(inspection -> inspection.forget(code));
    }

    private void patrol() {
        while (Thread.currentThread().equals(thread)) {
            try {
                takeTurn();
            } catch (OutOfMemoryError full) {
                // A plugin has filled the heap. It meets the same error, and its caller reports it.
            }
            LockSupport.parkNanos(PERIOD.toNanos());
        }
    }

    private synchronized void takeTurn() {
        inspections.removeIf(ThreadInspector::isOver);
        boolean any = false;
        for (ThreadInspector inspection : inspections) {
            any |= inspection.takeTurn();
        }
        stopping = any;
    }
}

package dev.cantrip.script.engine;

import dev.cantrip.script.failure.Failures;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * The calls that are running in one context, and the means to stop one of them alone.
 *
 * <p>Entering and leaving only number the call, so the hot path reads no clock. The {@link Watchdog}'s thread notices a
 * number that has not changed since it last looked, and measures from there.
 *
 * <p>GraalJS can only interrupt a whole context, which would also kill the test or prompt line that made the call. But
 * an interrupt lasts only as long as its caller waits. So the watchdog interrupts in short bursts, holding this object's
 * lock, and the stopped call takes that lock as it leaves: no burst can reach the code outside it.
 */
public final class RunningCalls {
    private static final Duration BURST = Duration.ofMillis(20);
    private static final AtomicLongFieldUpdater<Level> CALL = AtomicLongFieldUpdater.newUpdater(Level.class, "call");

    private final Context context;
    private final Runnable onInterrupt;
    private final Level outermost = new Level(null);
    private Level next = outermost;
    private long calls;
    private Thread thread = Thread.currentThread();
    private volatile @Nullable Stop stop;
    private boolean suspended;

    /** The last stop for which the thread was interrupted. Only {@link #acknowledge} may drop it, since that clears the thread's flag. */
    private @Nullable Stop delivered;

    /** One depth of nesting, reused by every call at that depth. */
    private static final class Level {
        final @Nullable Level outer;

        @Nullable
        Level inner;

        Budget budget = Budget.UNLIMITED;
        /** The running call's number, or 0. Writing it publishes the fields above. */
        volatile long call;

        // The watchdog's own notes.
        long seen;
        long nanosAtStart;
        long bytesAtStart;
        /** It, or a call inside it, has used half its budget. */
        boolean suspect;

        boolean excused;

        Level(@Nullable Level outer) {
            this.outer = outer;
        }
    }

    private record Stop(Level level, long call, String reason) {}

    /** @param onInterrupt stops Java code that a script is waiting for; it is called on another thread */
    RunningCalls(Context context, Runnable onInterrupt) {
        this.context = context;
        this.onInterrupt = onInterrupt;
    }

    @SuppressWarnings("ReferenceEquality")
    public void enter(Budget budget) {
        Level level = next;
        Level inner = level.inner;
        if (inner == null) {
            inner = new Level(level);
            level.inner = inner;
        }
        // References are stored only when they change, since a store costs a garbage collector's barrier.
        if (level.budget != budget) {
            level.budget = budget;
        }
        if (thread != Thread.currentThread()) {
            thread = Thread.currentThread();
        }
        next = inner;
        CALL.lazySet(level, ++calls);
    }

    public void leave() {
        Level level = Objects.requireNonNull(next.outer);
        next = level;
        CALL.lazySet(level, 0);
        if (stop != null) {
            acknowledge(level);
        }
    }

    private synchronized void acknowledge(Level level) {
        Stop current = stop;
        if (current != null && current.level == level) {
            stop = null;
            Thread.interrupted();
        }
    }

    /** Why the running call, or one outside it, is being stopped. */
    @Nullable
    public String reason() {
        Stop current = stop;
        return current == null || current.level.call != current.call ? null : current.reason;
    }

    /** Marks the outermost call to be stopped, if there is one. */
    synchronized void interrupt() {
        long call = outermost.call;
        if (call != 0) {
            stop = new Stop(outermost, call, Failures.INTERRUPTED);
        }
    }

    /** The calls that are running start afresh afterwards. */
    synchronized void suspendLimits(boolean suspend) {
        suspended = suspend;
        for (Level level = outermost; level != null; level = level.inner) {
            level.seen = 0;
        }
    }

    /** The watchdog's turn: looks for a call that is over its budget, and goes on stopping one that was. */
    synchronized void inspect(Watchdog.Meter meter) {
        if (reason() == null && (stop == null || !stop.equals(delivered))) {
            stop = outermost.call == 0 || suspended ? null : findOverrun(outermost, meter);
        }
        if (stop != null) {
            // Leaving uses no fence, so the JVM is made to pause that thread, which shows all that it has written.
            var unused = thread.getStackTrace();
        }
        // Asked again, after the write above: either the call is still running or it will wait in acknowledge.
        String reason = reason();
        if (reason == null) {
            return;
        }
        if (reason.equals(Failures.INTERRUPTED)) {
            onInterrupt.run();
        }
        delivered = stop;
        try {
            context.interrupt(BURST);
        } catch (TimeoutException expected) {
            // The thread is still in the context, as it should be when the stopped call is a nested one.
        }
    }

    private @Nullable Stop findOverrun(Level level, Watchdog.Meter meter) {
        long call = level.call;
        level.suspect = false;
        if (call == 0) {
            return null;
        }
        Level inner = level.inner;
        Stop innerStop = inner == null ? null : findOverrun(inner, meter);
        level.suspect = inner != null && inner.suspect;
        if (level.budget.equals(Budget.UNLIMITED)) {
            return innerStop;
        }
        // The first time that an inner call runs away, this call's count starts again. Otherwise this call, which is
        // older, would always be the one stopped.
        boolean isNew = level.seen != call || (inner != null && inner.call != 0 && inner.budget.equals(Budget.ASIDE));
        if (isNew || (level.suspect && !level.excused)) {
            level.excused = !isNew;
            level.seen = call;
            level.nanosAtStart = meter.nanos(thread);
            level.bytesAtStart = meter.bytes(thread);
            return innerStop;
        }
        long nanos = meter.nanos(thread) - level.nanosAtStart;
        long bytes = meter.bytes(thread) - level.bytesAtStart;
        level.suspect |= level.budget.overrun(2 * nanos, 2 * bytes) != null;
        String reason = level.budget.overrun(nanos, bytes);
        return reason == null ? innerStop : new Stop(level, call, reason);
    }
}

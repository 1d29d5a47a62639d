package dev.cantrip.plugin.weaving;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The calls into plugins that one thread is in. Entering and leaving swap the context class loader and number the call, so
 * the hot path reads no clock and allocates nothing. Between calls it refers to no plugin.
 *
 * <p>A stop lasts until its call has returned, so catching the failure does not help: the next backward jump throws it
 * again, and so does leaving.
 */
@SuppressWarnings("ReferenceEquality")
final class ThreadCalls {
    private static final AtomicLongFieldUpdater<Level> NUMBER =
            AtomicLongFieldUpdater.newUpdater(Level.class, "number");

    final Thread thread = Thread.currentThread();
    private final Level root = new Level(null);
    private Level top = root;
    private long count;
    private boolean patient;
    private volatile @Nullable Stop stop;

    /** One call, as the watchdog sees it. */
    record Call(Level level, long number, WatchedCode code, boolean patient) {
        boolean isRunning() {
            return level.number == number;
        }
    }

    /** @param anywhere whether each method throws as it begins. At first only loops do, so that the plugin can clean up */
    private record Stop(Call call, Supplier<RuntimeException> failure, boolean anywhere) {}

    /** One depth of nesting, reused by every call at that depth. */
    final class Level {
        private final @Nullable Level outer;
        private @Nullable Level inner;
        private @Nullable WatchedCode code;
        private @Nullable ClassLoader loaderBefore;

        /** The running call's number, or 0. Writing it publishes the fields above. */
        volatile long number;

        private Level(@Nullable Level outer) {
            this.outer = outer;
        }

        /** If it throws, the method's handler calls it a second time, which does nothing. */
        void leave() {
            long left = number;
            if (left == 0 || outer == null) {
                return;
            }
            thread.setContextClassLoader(loaderBefore);
            // A stack overflow may have kept inner calls from leaving.
            for (Level level = this; level != null && level.code != null; level = level.inner) {
                level.code.inside = null;
                level.code = null;
                level.loaderBefore = null;
                NUMBER.lazySet(level, 0);
            }
            top = outer;
            if (outer.code != null) {
                outer.code.inside = thread;
            }
            if (stop != null) {
                acknowledge(left);
            }
        }
    }

    /** Null if there is nothing to leave. */
    @Nullable
    Level enter(WatchedCode code) {
        Stop current = stop;
        if (current != null && current.anywhere) {
            checkNotStopped();
        }
        Level outer = top;
        if (outer.code == code) {
            return null;
        }
        Level level = outer.inner;
        if (level == null) {
            level = new Level(outer);
            outer.inner = level;
        }
        ClassLoader before = thread.getContextClassLoader();
        try {
            thread.setContextClassLoader(code.loader);
        } catch (SecurityException e) {
            // Some of the JDK's own threads, such as a Cleaner's, take no other loader.
            return null;
        }
        if (outer.code != null) {
            outer.code.inside = null;
        }
        level.loaderBefore = before;
        level.code = code;
        code.inside = thread;
        top = level;
        NUMBER.lazySet(level, ++count);
        return level;
    }

    <T> T patiently(Supplier<T> work) {
        boolean before = patient;
        patient = true;
        try {
            return work.get();
        } finally {
            patient = before;
        }
    }

    void checkNotStopped() {
        Stop current = stop;
        if (current != null && current.call.isRunning()) {
            throw current.failure.get();
        }
    }

    private synchronized void acknowledge(long left) {
        Stop current = stop;
        if (current != null && current.call.number == left) {
            stop = null;
            Thread.interrupted();
            throw current.failure.get();
        }
    }

    /** Outermost first. For the watchdog's thread, as is {@link #stop}. */
    List<Call> running() {
        List<Call> calls = new ArrayList<>();
        for (Level level = root.inner; level != null; level = level.inner) {
            long number = level.number;
            WatchedCode code = level.code;
            if (number == 0 || code == null) {
                break;
            }
            calls.add(new Call(level, number, code, patient));
        }
        return calls;
    }

    /** @param wake whether to interrupt the thread. No interrupt outlasts the call, since leaving it takes this lock */
    synchronized void stop(Call call, Supplier<RuntimeException> failure, boolean anywhere, boolean wake) {
        Stop before = stop;
        stop = new Stop(call, failure, anywhere);
        // Leaving uses no fence, so the JVM is made to pause that thread, which shows all that it has written.
        var unused = thread.getStackTrace();
        if (!call.isRunning()) {
            stop = before;
        } else if (wake) {
            thread.interrupt();
        }
    }
}

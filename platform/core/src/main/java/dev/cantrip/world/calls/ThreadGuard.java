package dev.cantrip.world.calls;

import dev.cantrip.error.CantripException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Lets one thread at a time use a game, and refuses a second before it has changed anything.
 *
 * <p>Nearly every game stays on one thread, which must not pay for an atomic instruction on each call. So the owner only
 * notes that it is inside, and then looks whether its turn is contested. A newcomer marks the turn as contested, and then
 * looks whether the owner is inside. One of them is sure to see the other, provided that the owner's note is not still in
 * its processor's buffer: the newcomer sees to that by having the JVM pause the owner. A pause is slow, so a game that
 * keeps moving between threads takes a lock for each call instead.
 */
final class ThreadGuard {
    private static final int MOST_PAUSES = 8;
    private static final VarHandle DEPTH = depthHandle();

    /** One thread's time as the owner. */
    private static final class Turn {
        final Thread thread = Thread.currentThread();
        /** Written by its own thread alone. */
        int depth;

        /** Its thread must take the lock to enter. */
        volatile boolean contested;
    }

    private Turn turn = new Turn();
    private int pauses;

    /** Is the calling thread between an {@link #enter} and its {@link #leave}? */
    boolean isInside() {
        Turn now = turn;
        return now.thread == Thread.currentThread() && now.depth > 0;
    }

    /** Throws if another thread is inside. Entries nest. */
    void enter() {
        Turn now = turn;
        if (now.thread == Thread.currentThread()) {
            int depth = now.depth;
            DEPTH.setOpaque(now, depth + 1);
            if (!now.contested || depth > 0) {
                return;
            }
            DEPTH.setRelease(now, 0);
        }
        enterContested();
    }

    void leave() {
        Turn now = turn;
        DEPTH.setRelease(now, now.depth - 1);
    }

    private synchronized void enterContested() {
        if (turn.thread != Thread.currentThread()) {
            takeOver(turn);
        }
        DEPTH.setOpaque(turn, 1);
    }

    private void takeOver(Turn last) {
        if (!last.contested) {
            last.contested = true;
            pauses++;
            // The JVM pauses a thread to read its stack, which makes all that it has written visible.
            var unused = last.thread.getStackTrace();
        }
        if ((int) DEPTH.getAcquire(last) > 0) {
            throw new CantripException("A game cannot be used from two threads at once: '"
                    + Thread.currentThread().getName() + "' called it while '" + last.thread.getName()
                    + "' was using it. Hand the call to that thread, or give each thread a game of its own.");
        }
        Turn next = new Turn();
        next.contested = pauses >= MOST_PAUSES;
        turn = next;
    }

    private static VarHandle depthHandle() {
        try {
            return MethodHandles.lookup().findVarHandle(Turn.class, "depth", int.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}

package dev.cantrip.repl.prompt.console;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * What Ctrl-C does while work is running. The first asks it to stop. A few JavaScript built-ins cannot be stopped, so
 * the second ends the process, but only after a moment's grace: an impatient double press must not cost the world.
 */
final class Interrupts {
    private static final int GRACE_MILLIS = 1000;

    private final Executor later = CompletableFuture.delayedExecutor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
    private final Runnable warn;
    private final Runnable exit;
    private @Nullable Runnable running;
    private int presses;

    Interrupts(Runnable warn, Runnable exit) {
        this.warn = warn;
        this.exit = exit;
    }

    void during(Runnable work, Runnable stop) {
        Runnable outer = track(stop);
        try {
            work.run();
        } finally {
            track(outer);
        }
    }

    private synchronized @Nullable Runnable track(@Nullable Runnable stop) {
        Runnable outer = running;
        running = stop;
        presses = 0;
        return outer;
    }

    synchronized void press() {
        if (running != null) {
            running.run();
            int press = ++presses;
            Runnable pressedDuring = running;
            later.execute(() -> escalate(pressedDuring, press));
        }
    }

    private synchronized void escalate(Runnable pressedDuring, int press) {
        if (pressedDuring.equals(running)) {
            (press == 1 ? warn : exit).run();
        }
    }
}

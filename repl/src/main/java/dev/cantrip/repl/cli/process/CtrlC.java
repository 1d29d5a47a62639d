package dev.cantrip.repl.cli.process;

import org.jspecify.annotations.Nullable;

/**
 * Lets a command that is running scripts stop them and close its project before the process ends. The prompt takes
 * Ctrl-C itself, because there it must not end the process.
 */
public final class CtrlC {
    /** A few of JavaScript's built-ins cannot be interrupted, so the wait has an end. */
    private static final long PATIENCE_MILLIS = 2000;

    private volatile @Nullable Runnable stop;
    private volatile boolean pressed;

    /** Says how to stop what the game's thread is about to do. Another thread runs it, unless Ctrl-C has come already. */
    public void stops(Runnable stop) {
        this.stop = stop;
        if (pressed) {
            stop.run();
        }
    }

    public boolean wasPressed() {
        return pressed;
    }

    public void stopAndAwait(Thread game) {
        pressed = true;
        Runnable action = stop;
        if (action == null || !game.isAlive()) {
            return;
        }
        var stopper = new Thread(action, "stop");
        stopper.setDaemon(true);
        stopper.start();
        try {
            game.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

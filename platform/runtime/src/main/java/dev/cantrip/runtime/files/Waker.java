package dev.cantrip.runtime.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Looks at a watch from a thread of its own, and announces each set of saved files once. */
public final class Waker {
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(task -> {
        Thread daemon = new Thread(task, "cantrip-watch");
        daemon.setDaemon(true);
        return daemon;
    });
    private final Runnable wake;
    private Map<Path, Stamp> announced = Map.of();

    private Waker(Runnable wake) {
        this.wake = wake;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The task ends with its thread.
    public static Waker start(FileWatch watch, Runnable wake) {
        Waker waker = new Waker(wake);
        long interval = FileWatch.INTERVAL.toMillis();
        waker.thread.scheduleWithFixedDelay(() -> waker.look(watch), interval, interval, TimeUnit.MILLISECONDS);
        return waker;
    }

    private void look(FileWatch watch) {
        Map<Path, Stamp> saved = watch.saved();
        if (!saved.isEmpty() && !saved.equals(announced)) {
            wake.run();
        }
        announced = saved;
    }

    public void wakeNow() {
        wake.run();
    }

    public void stop() {
        thread.shutdownNow();
    }
}

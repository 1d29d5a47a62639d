package dev.cantrip.lab.spark.relay;

import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The application that {@code spark-submit} runs. It submits the tasks that Cantrip sends, and sends back their results. It ends
 * when the socket closes, so the cluster is released however Cantrip ends.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each step reports its own failure.
public final class Relay {
    private static final long LOOK_MILLIS = 200;
    private static final long SECONDS_TO_STOP = 10;

    private final JobFolder folder;
    private final Wire wire;

    /** Makes every call to Spark, so that the main thread is always free to notice that Cantrip has gone. */
    private final ScheduledExecutorService caller = Executors.newSingleThreadScheduledExecutor();

    private final Map<Integer, Cluster.Job> jobs = new HashMap<>();
    private volatile @Nullable Cluster cluster;
    private boolean shared;
    private int cores = -1;

    private Relay(JobFolder folder, Wire wire) {
        this.folder = folder;
        this.wire = wire;
    }

    /** Takes the path of the {@link JobFolder}. */
    public static void main(String[] arguments) {
        var folder = new JobFolder(Path.of(arguments[0]));
        try (SocketChannel channel = SocketChannel.open(folder.socket())) {
            new Relay(folder, new Wire(channel)).serve();
        } catch (IOException gone) {
            folder.delete();
        } finally {
            after(SECONDS_TO_STOP, () -> Runtime.getRuntime().halt(1));
            // Spark stops the application as the JVM exits.
            System.exit(0);
        }
    }

    private static void after(long seconds, Runnable action) {
        CompletableFuture.delayedExecutor(seconds, TimeUnit.SECONDS).execute(action);
    }

    private void serve() throws IOException {
        caller.execute(() -> attempt(this::start));
        while (true) {
            Message message = wire.receive();
            caller.execute(() -> attempt(() -> obey(message)));
        }
    }

    private void start() {
        long seconds = Cluster.secondsToStart();
        after(seconds, () -> {
            if (cluster == null) {
                send(new Message.Failed("The master did not take the job within " + seconds
                        + " s. If it is only busy, raise spark.cantrip.startTimeout in spark-defaults.conf"));
            }
        });
        cluster = new Cluster();
        caller.scheduleWithFixedDelay(() -> attempt(this::look), 0, LOOK_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void obey(Message message) {
        Cluster running = cluster;
        if (message instanceof Message.Submit submit && running != null) {
            if (!shared) {
                // Cantrip packs it while Spark starts, and sends nothing until it is whole.
                running.share(folder.parcel());
                shared = true;
            }
            int job = submit.job();
            jobs.put(job, running.submit(submit.tasks(), (task, result) -> send(new Message.Done(job, task, result))));
        } else if (message instanceof Message.Cancel cancel && jobs.containsKey(cancel.job())) {
            jobs.remove(cancel.job()).cancel();
        }
    }

    private void look() {
        Cluster running = Objects.requireNonNull(cluster);
        jobs.values().removeIf(Cluster.Job::hasEnded);
        if (running.isStopped()) {
            throw new IllegalStateException("The cluster has ended the application");
        }
        int now = running.cores();
        if (now != cores) {
            cores = now;
            send(new Message.Cores(now));
        }
    }

    @SuppressWarnings("CatchAndPrintStackTrace") // Standard error is Spark's log.
    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | Error e) {
            e.printStackTrace();
            if (!isExiting()) {
                send(new Message.Failed(Objects.requireNonNullElse(e.getMessage(), e.toString())));
            }
        }
    }

    /** Ctrl-C at a terminal reaches this process too. The jobs that Spark then fails are no news: the exit status tells it. */
    private static boolean isExiting() {
        try {
            Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
            return false;
        } catch (IllegalStateException exiting) {
            return true;
        }
    }

    private void send(Message message) {
        try {
            wire.send(message);
        } catch (IOException gone) {
            // The main thread finds the same, and exits.
        }
    }
}

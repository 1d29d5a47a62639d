package dev.cantrip.repl.prompt.console;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * The queue of the game's thread. That thread never blocks on input itself: it sends the reading to another, and
 * serves the queue until that is done. So a saved file is reloaded, and Tab is answered, in the middle of a line.
 */
final class Inbox implements AutoCloseable {
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
    private final ScheduledExecutorService reader = daemon("cantrip-reader");

    static ScheduledExecutorService daemon(String name) {
        return Executors.newSingleThreadScheduledExecutor(work -> {
            var thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }

    void post(Runnable task) {
        tasks.add(task);
    }

    boolean hasTasks() {
        return !tasks.isEmpty();
    }

    /** On the game's thread: serves the queue until it is empty. */
    void runTasks() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
    }

    /** On the game's thread: serves the queue while the reader's thread does something that blocks. */
    <T> T serveDuring(Callable<T> reading) {
        var result = new FutureTask<>(reading);
        reader.execute(() -> {
            result.run();
            post(() -> {});
        });
        try {
            while (!result.isDone()) {
                tasks.take().run();
            }
            return valueOf(result);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the prompt's thread was interrupted");
        }
    }

    /** On the reader's thread: waits for the game's thread to work out an answer. */
    <T> T ask(Callable<T> question) throws InterruptedException {
        var answer = new FutureTask<>(question);
        post(answer);
        return valueOf(answer);
    }

    private static <T> T valueOf(FutureTask<T> task) throws InterruptedException {
        try {
            return task.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    @Override
    public void close() {
        reader.shutdownNow();
    }

    boolean isClosed() {
        return reader.isShutdown();
    }

    /** After closing: gives a read that was cut short a moment to unwind. */
    void awaitReader() {
        try {
            reader.awaitTermination(1, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

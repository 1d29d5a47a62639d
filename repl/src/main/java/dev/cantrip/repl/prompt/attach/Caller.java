package dev.cantrip.repl.prompt.attach;

import dev.cantrip.repl.prompt.attach.Message.Kind;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import org.jspecify.annotations.Nullable;

/** The game's end of one connection: it holds requests for the game's thread, and acts on Ctrl-C without that thread. */
final class Caller implements Link.Receiver {
    /** A prompt waits for each answer, but gives up on a question that takes long. */
    private static final int MOST_WAITING = 16;

    final Link link;
    private final Runnable wake;
    private final Queue<Message> waiting = new ArrayBlockingQueue<>(MOST_WAITING);

    /** Set only while this user's own work is running. */
    private @Nullable Runnable stop;

    Caller(Link link, Runnable wake) {
        this.link = link;
        this.wake = wake;
    }

    @Override
    public void received(Message message) {
        if (message.kind() == Kind.INTERRUPT) {
            interrupt();
        } else if (waiting.offer(message)) {
            wake.run();
        } else {
            sendAway("The game has too many of this prompt's requests waiting.");
        }
    }

    @Override
    public void ended() {
        interrupt();
        wake.run();
    }

    Optional<Message> nextRequest() {
        return Optional.ofNullable(waiting.poll());
    }

    void sendAway(String reason) {
        link.send(Message.of(Kind.GOODBYE, 0, reason));
        link.close();
    }

    /** Once it has returned, {@code stopping} is not called, so it cannot reach the game's own code or another user's. */
    void interruptibly(Runnable work, Runnable stopping) {
        stopWith(stopping);
        try {
            work.run();
        } finally {
            stopWith(null);
        }
    }

    private synchronized void stopWith(@Nullable Runnable stopping) {
        stop = stopping;
    }

    private synchronized void interrupt() {
        for (Message request = waiting.poll(); request != null; request = waiting.poll()) {
            link.send(Message.of(Kind.ANSWER, request.number()));
        }
        if (stop != null) {
            stop.run();
        }
    }
}

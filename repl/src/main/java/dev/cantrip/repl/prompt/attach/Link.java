package dev.cantrip.repl.prompt.attach;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** One end of a connection. It reads and writes on threads of its own, so that no caller waits for the other end. */
final class Link {
    /** Hears from the other end, on the reading thread. */
    interface Receiver {
        void received(Message message) throws InterruptedException;

        /** It is the last call. */
        void ended() throws InterruptedException;
    }

    /** What a message costs beyond its bytes, while it waits. */
    private static final int OVERHEAD = 100;

    private final SocketChannel channel;

    /** An empty buffer ends it. */
    private final BlockingQueue<ByteBuffer> unsent = new LinkedBlockingQueue<>();

    private final AtomicLong backlog = new AtomicLong();
    private volatile boolean closed;

    Link(SocketChannel channel) {
        this.channel = channel;
    }

    static void inBackground(Runnable work) {
        var thread = new Thread(work, "cantrip-attach");
        thread.setDaemon(true);
        thread.start();
    }

    void start(Receiver receiver) {
        inBackground(() -> read(receiver));
        inBackground(this::write);
    }

    /** It is for the caller to keep the {@link #backlog} within bounds. */
    void send(Message message) {
        if (!closed) {
            ByteBuffer bytes = message.bytes();
            backlog.addAndGet(bytes.limit() + OVERHEAD);
            unsent.add(bytes);
        }
    }

    /** Roughly how many bytes the other end has yet to take. */
    long backlog() {
        return backlog.get();
    }

    boolean isClosed() {
        return closed;
    }

    /** What was sent gets a second to go out. */
    void close() {
        if (!closed) {
            closed = true;
            unsent.add(ByteBuffer.allocate(0));
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(this::cut);
        }
    }

    private void read(Receiver receiver) {
        try {
            try {
                while (true) {
                    receiver.received(Message.read(channel));
                }
            } catch (IOException gone) {
                close();
                receiver.ended();
            }
        } catch (InterruptedException e) {
            close();
        }
    }

    private void write() {
        try {
            for (ByteBuffer next = unsent.take(); next.hasRemaining(); next = unsent.take()) {
                while (next.hasRemaining()) {
                    channel.write(next);
                }
                backlog.addAndGet(-next.limit() - OVERHEAD);
            }
            cut();
        } catch (IOException | InterruptedException gone) {
            // The reader may still have the other end's last words to take.
            close();
        }
    }

    private void cut() {
        try {
            channel.close();
        } catch (IOException e) {
            // There is nobody left to tell.
        }
    }
}

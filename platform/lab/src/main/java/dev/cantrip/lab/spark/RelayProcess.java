package dev.cantrip.lab.spark;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.lab.spark.relay.JobFolder;
import dev.cantrip.lab.spark.relay.Message;
import dev.cantrip.lab.spark.relay.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** A running {@code spark-submit}, and the socket to the relay in it. All that it prints goes to a log. */
final class RelayProcess implements RelayLink {
    /** The statuses after a hang-up, Ctrl-C and SIGTERM, which may reach the relay before they stop the simulation. */
    private static final Set<Integer> ASKED_TO_END = Set.of(129, 130, 143);

    private static final long SECONDS_TO_STOP = 15;

    private final JobFolder folder;
    private final SparkLog log;
    private final ServerSocketChannel server;
    private final Process process;
    private final BlockingQueue<Message> outgoing = new LinkedBlockingQueue<>();
    private final Thread listener = new Thread(this::converse, "cantrip-spark");
    private Consumer<Message> heard = message -> {};
    private Consumer<RuntimeException> ended = reason -> {};
    private volatile boolean connected;
    private volatile boolean closed;

    /** It deletes the folder when it closes. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do if it fails.
    RelayProcess(ProcessBuilder submit, JobFolder folder, String master) throws IOException {
        this.folder = folder;
        log = new SparkLog(folder.log(), master);
        server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(folder.socket());
        process = submit.redirectErrorStream(true)
                .redirectOutput(folder.log().toFile())
                .start();
        process.onExit().thenRun(this::closeServer);
    }

    @Override
    public void listen(Consumer<Message> onMessage, Consumer<RuntimeException> onEnd) {
        heard = onMessage;
        ended = onEnd;
        listener.setDaemon(true);
        listener.start();
    }

    @Override
    public void send(Message message) {
        outgoing.add(message);
    }

    private void converse() {
        try (SocketChannel channel = server.accept()) {
            connected = true;
            ended.accept(relay(new Wire(channel)));
        } catch (IOException gone) {
            if (!closed) {
                int status = process.onExit().join().exitValue();
                ended.accept(ASKED_TO_END.contains(status) ? new StoppedException() : log.exit(status));
            }
        } catch (RuntimeException | Error e) {
            ended.accept(new IllegalStateException(e));
        }
    }

    /** Passes messages both ways until Spark fails, and returns why. */
    private CantripException relay(Wire wire) throws IOException {
        var sender = new Thread(() -> sendAll(wire), "cantrip-spark-sender");
        sender.setDaemon(true);
        sender.start();
        try {
            while (true) {
                Message message = wire.receive();
                if (message instanceof Message.Failed failed) {
                    // The log is read while the socket is open, since the relay then deletes it.
                    return log.failure(failed.reason());
                }
                heard.accept(message);
            }
        } finally {
            sender.interrupt();
        }
    }

    private void sendAll(Wire wire) {
        try {
            while (true) {
                wire.send(outgoing.take());
            }
        } catch (IOException | InterruptedException over) {
            // The listener tells why.
        }
    }

    /** Ends the wait for a relay that will never connect. */
    private void closeServer() {
        try {
            server.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        closed = true;
        // That closes the socket, at which the relay stops the application and exits.
        listener.interrupt();
        try {
            if (!connected || !process.waitFor(SECONDS_TO_STOP, TimeUnit.SECONDS)) {
                process.descendants().forEach(ProcessHandle::destroy);
                process.destroy();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            folder.delete();
        }
    }
}

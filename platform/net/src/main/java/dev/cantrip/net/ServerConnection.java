package dev.cantrip.net;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A client's connection to its server, and each one that is made in its place: it keeps it alive, and notices its loss. */
final class ServerConnection {
    private static final long FIRST_PAUSE = Protocol.SECOND / 10;
    private static final long LONGEST_PAUSE = Protocol.SECOND;

    private final NetOptions options;
    private Connection connection;
    private boolean open = true;
    private boolean answered;
    private long lastHeard;
    private long lastSent;
    private long closedAt;
    private long pause;

    ServerConnection(Connection connection, NetOptions options, long now) {
        this.connection = connection;
        this.options = options;
        lastHeard = now;
        lastSent = now;
    }

    boolean isOpen() {
        return open;
    }

    /** Has anything arrived on the present connection? */
    boolean isAnswered() {
        return answered;
    }

    boolean canReconnect() {
        return connection instanceof Reconnectable;
    }

    /** The next message, or null if there is none yet. */
    byte @Nullable [] next(long now) throws Disconnection {
        // Asked first, so that no message can arrive between finding none and finding the link ended.
        Optional<String> lost = connection.ended();
        byte[] message = connection.receive();
        if (message != null) {
            answered = true;
            lastHeard = now;
        } else if (lost.isPresent()) {
            throw Disconnection.drop("Lost the server. " + lost.get());
        } else if (now - lastHeard > options.timeout) {
            throw Disconnection.drop("Lost the server. It was silent for " + Protocol.seconds(options.timeout) + ".");
        }
        return message;
    }

    /** It is dropped if the line is closed. */
    void send(Encoder message, long now) {
        if (message.size() > Connection.LONGEST_MESSAGE) {
            throw new CantripException("A request cannot be larger than 64 KB.");
        }
        if (open) {
            connection.send(message.toBytes());
            lastSent = now;
        }
    }

    void keepAlive(long now) {
        if (now - lastSent >= options.keepAlive()) {
            send(Protocol.message(Protocol.ToServer.KEEP_ALIVE), now);
        }
    }

    void close(long now) {
        open = false;
        answered = false;
        closedAt = now;
        connection.close();
    }

    /** Makes a new connection, if that is due: at once after a good one, and then after pauses that double. */
    boolean reconnect(long now) {
        if (now - closedAt < pause) {
            return false;
        }
        pause = Math.min(LONGEST_PAUSE, Math.max(FIRST_PAUSE, 2 * pause));
        connection = ((Reconnectable) connection).reconnect();
        open = true;
        lastHeard = now;
        return true;
    }

    void provedGood() {
        pause = 0;
    }
}

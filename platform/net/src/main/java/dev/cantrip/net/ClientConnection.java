package dev.cantrip.net;

import dev.cantrip.net.server.JoinedClient;
import dev.cantrip.net.wire.Protocol;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The server's end of one connection, and the limits that its client is held to. */
final class ClientConnection {
    final Connection connection;

    /** Null until its hello is accepted. */
    @Nullable
    JoinedClient joined;

    /** It has said goodbye, and stays only until frames have seen its last requests. */
    boolean leaving;

    boolean gone;

    private long lastHeard;
    private long lastRead;
    private long lastSent;
    private double allowance;
    /** How far past the limit a large frame may leave the backlog, while it drains. */
    private long grace;

    ClientConnection(Connection connection, NetOptions options, long now) {
        this.connection = connection;
        lastHeard = now;
        lastRead = now;
        lastSent = now;
        allowance = options.messageRate;
    }

    /** Up to a second's messages can be saved up, or as many as a server that stalled has let gather. */
    void beginReading(NetOptions options, long now) {
        double earned = options.messageRate * ((double) (now - lastRead) / Protocol.SECOND);
        allowance = Math.min(allowance + earned, options.messageRate + earned);
        lastRead = now;
    }

    /** The next message, or null once there is none and the client is still within its limits. */
    byte @Nullable [] next(NetOptions options, long now) throws Disconnection {
        // Asked first, so that no message can arrive between finding none and finding the link ended.
        Optional<String> ended = connection.ended();
        byte[] message = connection.receive();
        if (message == null) {
            if (ended.isPresent()) {
                throw new Disconnection(ended.get());
            }
            if (isSilent(options, now)) {
                throw new Disconnection(
                        (joined == null ? "The client did not say hello within " : "The client was silent for ")
                                + Protocol.seconds(options.timeout) + ".");
            }
            return null;
        }
        if (message.length > Connection.LONGEST_MESSAGE) {
            throw new Disconnection(
                    "The client sent a message of " + message.length + " bytes, over the limit of 64 KB.");
        }
        if (--allowance < 0) {
            throw new Disconnection("The client sent more than " + options.messageRate + " messages a second.");
        }
        lastHeard = now;
        return message;
    }

    boolean isSilent(NetOptions options, long now) {
        return now - lastHeard > options.timeout;
    }

    void checkBacklog(NetOptions options) throws Disconnection {
        long backlog = connection.backlog();
        if (backlog > options.backlog + grace) {
            throw new Disconnection(
                    "The client reads too slowly: it fell more than " + options.backlog + " bytes behind.");
        }
        grace = Math.min(grace, backlog);
    }

    void send(List<byte[]> messages, long now) {
        long size = 0;
        for (byte[] message : messages) {
            connection.send(message);
            size += message.length;
            lastSent = now;
        }
        grace = Math.max(grace, size);
    }

    boolean isDueKeepAlive(NetOptions options, long now) {
        return now - lastSent >= options.keepAlive();
    }
}

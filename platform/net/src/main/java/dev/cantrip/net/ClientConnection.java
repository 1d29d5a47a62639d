package dev.cantrip.net;

import dev.cantrip.net.server.JoinedClient;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The server's end of one connection, and the limits that its client is held to. */
final class ClientConnection {
    /** How much longer than the timeout a client may take over rules that it has been sent. */
    private static final long LOADING = 60 * Protocol.SECOND;

    final Connection connection;

    /** Null until it has been given a player, or has shown its ticket. */
    @Nullable
    Seat seat;

    /** The rules that it was last sent, and whether it has yet to be welcomed with them. */
    @Nullable
    RuleFiles files;

    boolean isLoading;

    /** It has said goodbye, and stays only until frames have seen its last requests. */
    boolean leaving;

    boolean gone;

    long lastHeard;

    private long lastRead;
    private long lastSent;
    private double allowance;
    /** How far past the limit a large frame may leave the backlog, while it drains. */
    private long leeway;

    ClientConnection(Connection connection, NetOptions options, long now) {
        this.connection = connection;
        lastHeard = now;
        lastRead = now;
        lastSent = now;
        allowance = options.messageRate;
    }

    /** Has a hello of its been answered? */
    boolean isGreeted() {
        return seat != null || files != null;
    }

    /** Null unless it is being sent frames. */
    @Nullable
    JoinedClient playing() {
        return seat == null ? null : seat.playing;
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
                throw Disconnection.drop(ended.get());
            }
            if (isSilent(options, now)) {
                throw Disconnection.drop(
                        (seat == null ? "The client did not say hello within " : "The client was silent for ")
                                + Protocol.seconds(patience(options)) + ".");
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
        // Keep-alives alone must not hold a connection that has no player.
        lastHeard = isLoading && seat == null ? lastHeard : now;
        return message;
    }

    boolean isSilent(NetOptions options, long now) {
        return now - lastHeard > patience(options);
    }

    private long patience(NetOptions options) {
        return options.timeout + (isLoading ? LOADING : 0);
    }

    void checkBacklog(NetOptions options) throws Disconnection {
        long backlog = connection.backlog();
        if (backlog > options.backlog + leeway) {
            throw Disconnection.drop(
                    "The client reads too slowly: it fell more than " + options.backlog + " bytes behind.");
        }
        leeway = Math.min(leeway, backlog);
    }

    void sendFiles(RuleFiles rules, long now) {
        files = rules;
        isLoading = true;
        lastHeard = now;
        send(rules.messages(), now);
    }

    void send(Encoder message, long now) {
        send(List.of(message.toBytes()), now);
    }

    void send(List<byte[]> messages, long now) {
        long size = 0;
        for (byte[] message : messages) {
            connection.send(message);
            size += message.length;
            lastSent = now;
        }
        leeway = Math.max(leeway, size);
    }

    boolean isDueKeepAlive(NetOptions options, long now) {
        return now - lastSent >= options.keepAlive();
    }
}

package dev.cantrip.net;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.net.client.ClientWorld;
import dev.cantrip.net.client.OutgoingRequests;
import dev.cantrip.net.schema.Schema;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.World;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a game's world a mirror of a server's. It is read through the ordinary API. Requests, such as its own
 * player's keys and its entity's activations, go to the server, and every other change is refused.
 *
 * <p>It lives on the game's thread, and does nothing unless it is called. Times are nanoseconds of any steady clock.
 */
public final class Client implements AutoCloseable {
    /**
     * The server's verdict on a request.
     *
     * @param ability what was attempted: an ability's name, or that of a feature's own request
     */
    public record Answer(String ability, Outcome outcome) {}

    private static final int LARGEST_FRAME = 512 << 20;

    private final World world;
    private final Connection connection;
    private final NetOptions options;
    private final ClientWorld mirror;
    private final ServerLink link;
    private Encoder parts = new Encoder();
    private String name = "";
    private @Nullable Player player;
    private @Nullable String ended;
    private @Nullable CantripException failure;
    private boolean polling;
    private long now;
    private long lastHeard;
    private long lastSent;

    private Client(Game game, Connection connection, NetOptions options, Schema schema, long now) {
        this.world = game.world();
        this.connection = connection;
        this.options = options;
        this.now = now;
        lastHeard = now;
        lastSent = now;
        mirror = new ClientWorld(world, schema);
        OutgoingRequests requests = new OutgoingRequests(mirror, new Outlet());
        world.parts().client = requests;
        link = requests;
    }

    /**
     * Empties the game's world, makes it a mirror for good, and says hello. Of the listeners in the game's sources,
     * only those for cues run from then on. A game whose client has ended can be given to a new one.
     *
     * @param player the name to join under, or empty for the server to choose one
     */
    public static Client of(Game game, Connection connection, String player, NetOptions options, long now) {
        Schema schema = new Schema(game.world());
        byte[] hello = Hello.write(player.isEmpty() ? "" : Names.check("a player", player), options, schema);
        if (hello.length > Connection.LONGEST_MESSAGE) {
            throw new CantripException(
                    "The token and the names of the scripts and plugins come to more than a message's 64 KB.");
        }
        Client client = new Client(game, connection, options, schema, now);
        connection.send(hello);
        return client;
    }

    /** Has the full state arrived? It stays readable after the connection has ended. */
    public boolean isJoined() {
        return player != null;
    }

    /** Its player in the mirror, once it has joined. */
    public Optional<Player> player() {
        return Optional.ofNullable(player);
    }

    /** Why it was refused or disconnected, or lost the server. */
    public Optional<String> ended() {
        return Optional.ofNullable(ended);
    }

    /** How many requests the server has yet to answer. */
    public int pending() {
        return link.pending().size();
    }

    /** Hears of each request that was sent, once the state that came with its answer is in. */
    public Subscription onAnswer(Consumer<Answer> listener) {
        Callbacks.given("A listener", listener);
        BiConsumer<String, Outcome> heard = (subject, outcome) -> listener.accept(new Answer(subject, outcome));
        mirror.answerListeners().add(heard);
        return () -> mirror.answerListeners().remove(heard);
    }

    /**
     * Hears of each confirmed value that equals the predicted one, for which no {@link AttributeEvent} fires. Give the
     * same listener to {@link Game#on} for Unreal's {@code REPNOTIFY_Always}.
     */
    public Subscription onConfirmed(Consumer<AttributeEvent> listener) {
        mirror.confirmationListeners.add(Callbacks.given("A listener", listener));
        return () -> mirror.confirmationListeners.remove(listener);
    }

    /**
     * Applies the frames that have arrived, and runs listeners after each. It moves the mirror's clock, sends
     * keep-alives, and notices a lost server, so call it every frame. A listener's failure that nothing listens for is
     * thrown at the end, and the client can go on. The poll that joins leaves its failure to the next.
     */
    public void poll(long time) {
        if (world.callStack().isBusy()) {
            throw new CantripException("A client cannot be polled inside a listener.");
        }
        now = time;
        boolean wasJoined = isJoined();
        polling = true;
        try {
            boolean more = true;
            while (more && ended == null) {
                more = takeNext();
            }
        } finally {
            polling = false;
        }
        if (ended == null && player != null) {
            mirror.tick(now);
        }
        if (now - lastSent >= options.keepAlive()) {
            send(Protocol.message(Protocol.ToServer.KEEP_ALIVE));
        }
        if (wasJoined) {
            throwFailure();
        }
    }

    private boolean takeNext() {
        Optional<String> lost = connection.ended();
        byte[] message = connection.receive();
        if (message == null) {
            if (lost.isPresent()) {
                end("Lost the server. " + lost.get());
            } else if (now - lastHeard > options.timeout) {
                end("Lost the server. It was silent for " + Protocol.seconds(options.timeout) + ".");
            }
            return false;
        }
        lastHeard = now;
        Runnable step;
        try {
            step = read(message);
        } catch (CantripException e) {
            step = () -> end("The server sent a message that this client cannot read. " + e.sentence());
        }
        step.run();
        return true;
    }

    /** Reads a whole message, and returns what it calls for, still to be done. */
    private Runnable read(byte[] message) {
        if (message.length > Connection.LONGEST_MESSAGE || parts.size() > LARGEST_FRAME) {
            throw new CantripException("It is over the limit of 64 KB for a message, or 512 MB for a frame.");
        }
        Decoder in = new Decoder(message, null);
        Protocol.ToClient kind = in.choice(Protocol.ToClient.values());
        if (kind != Protocol.ToClient.GOODBYE && name.isEmpty() != (kind == Protocol.ToClient.WELCOME)) {
            throw new CantripException("It is out of turn.");
        }
        return switch (kind) {
            case WELCOME -> {
                String given = Names.check("a player", in.text());
                in.finish();
                yield () -> name = given;
            }
            case GOODBYE -> {
                String reason = in.sentence();
                yield () -> end(reason.isBlank() ? "The server gave no reason." : reason);
            }
            case KEEP_ALIVE -> {
                long time = in.whole(Flicks.LONGEST);
                in.finish();
                yield () -> {
                    mirror.setTime(time, now, false);
                    announce();
                };
            }
            case PART -> () -> parts.append(message, 1, message.length - 1);
            case FRAME -> {
                byte[] bytes = parts.append(message, 1, message.length - 1).toBytes();
                parts = new Encoder();
                Runnable frame = mirror.read(bytes, name, now);
                yield () -> {
                    frame.run();
                    player = world.players().named(name).orElseThrow();
                    announce();
                };
            }
        };
    }

    /** Says goodbye. The mirror keeps the server's last state, without what was pending. */
    @Override
    public void close() {
        end("The client left.");
    }

    private void end(String reason) {
        if (ended != null) {
            return;
        }
        send(Protocol.message(Protocol.ToServer.GOODBYE));
        ended = reason;
        connection.close();
        if (pending() > 0) {
            mirror.abandon(reason);
            announce();
        }
    }

    private void send(Encoder message) {
        if (message.size() > Connection.LONGEST_MESSAGE) {
            throw new CantripException("A request cannot be larger than 64 KB.");
        }
        if (ended == null) {
            connection.send(message.toBytes());
            lastSent = now;
        }
    }

    private void announce() {
        try {
            mirror.announce();
        } catch (CantripException e) {
            failure = failure == null ? e : failure;
        }
        if (!polling) {
            throwFailure();
        }
    }

    private void throwFailure() {
        CantripException first = failure;
        failure = null;
        if (first != null) {
            throw first;
        }
    }

    private final class Outlet implements OutgoingRequests.Outlet {
        @Override
        public Optional<Player> player() {
            return Client.this.player();
        }

        @Override
        public Optional<String> ended() {
            return Client.this.ended();
        }

        @Override
        public void send(Encoder message) {
            Client.this.send(message);
        }

        @Override
        public void announce() {
            Client.this.announce();
        }
    }
}

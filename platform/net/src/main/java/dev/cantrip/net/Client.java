package dev.cantrip.net;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.input.RemoteInput;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Encoder;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a game's world a mirror of a server's. It is read through the ordinary API. Its own player's keys, and
 * activations on the entity that the player possesses, go to the server, and every other change is refused.
 *
 * <p>It lives on the game's thread, and does nothing unless it is called. Times are nanoseconds of any steady clock.
 */
public final class Client implements AutoCloseable {
    /** The server's verdict on a request for an ability. */
    public record Answer(String ability, Outcome outcome) {}

    private static final int LARGEST_FRAME = 512 << 20;

    private final World world;
    private final Connection connection;
    private final NetOptions options;
    private final Replicas replicas;
    private final Intents intents;
    private Encoder parts = new Encoder();
    private String name = "";
    private @Nullable Player player;
    private @Nullable String ended;
    private @Nullable CantripException failure;
    private boolean polling;
    private long now;
    private long lastHeard;
    private long lastSent;

    private Client(Game game, Connection connection, NetOptions options, long now) {
        this.world = game.world();
        this.connection = connection;
        this.options = options;
        this.now = now;
        lastHeard = now;
        lastSent = now;
        replicas = new Replicas(world);
        intents = new Intents(this, replicas);
        replicas.facets.abilities.route(intents);
    }

    /**
     * Empties the game's world, makes it a mirror for good, and says hello. Of the listeners in the game's sources,
     * only those for cues run from then on. A game whose client has ended can be given to a new one.
     *
     * @param player the name to join under, or empty for the server to choose one
     */
    public static Client of(Game game, Connection connection, String player, NetOptions options, long now) {
        byte[] hello = Hello.write(player.isEmpty() ? "" : Names.check("a player", player), options);
        if (hello.length > Connection.LONGEST_MESSAGE) {
            throw new CantripException(
                    "The token and the names of the scripts and plugins come to more than a message's 64 KB.");
        }
        Client client = new Client(game, connection, options, now);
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

    /** How many requests for abilities the server has yet to answer. */
    public int pending() {
        return replicas.pending.size();
    }

    /** Hears of each request that was sent, once the state that came with its answer is in. */
    public Subscription onAnswer(Consumer<Answer> listener) {
        replicas.pending.listeners.add(Callbacks.given("A listener", listener));
        return () -> replicas.pending.listeners.remove(listener);
    }

    /**
     * Hears of each confirmed value that equals the predicted one, for which no {@link AttributeEvent} fires. Give the
     * same listener to {@link Game#on} for Unreal's {@code REPNOTIFY_Always}.
     */
    public Subscription onConfirmed(Consumer<AttributeEvent> listener) {
        replicas.confirmations.add(Callbacks.given("A listener", listener));
        return () -> replicas.confirmations.remove(listener);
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
            replicas.tick(now);
        }
        if (now - lastSent >= Protocol.keepAlive(options)) {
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
                    replicas.setTime(time, now, false);
                    announce();
                };
            }
            case PART -> () -> parts.append(message, 1, message.length - 1);
            case FRAME -> {
                Frame frame =
                        readFrame(parts.append(message, 1, message.length - 1).toBytes());
                yield () -> apply(frame);
            }
        };
    }

    private Frame readFrame(byte[] bytes) {
        parts = new Encoder();
        Frame frame = replicas.read(bytes);
        if (frame.players == null ? player == null || frame.whole : !frame.players.containsKey(name)) {
            throw new CantripException("It leaves out this client's player.");
        }
        return frame;
    }

    private void apply(Frame frame) {
        replicas.apply(frame, now);
        if (player == null) {
            player = world.players().named(name).orElseThrow();
            RemoteInput.route(player, intents);
        }
        if (frame.input != null) {
            RemoteInput.show(player, frame.input);
        }
        announce();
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
            Runnable events = replicas.pending.abandon(reason);
            replicas.showOwn();
            events.run();
            announce();
        }
    }

    void send(Encoder message) {
        if (message.size() > Connection.LONGEST_MESSAGE) {
            throw new CantripException("A request cannot be larger than 64 KB.");
        }
        if (ended == null) {
            connection.send(message.toBytes());
            lastSent = now;
        }
    }

    void announce() {
        try {
            replicas.mirror.announce();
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
}

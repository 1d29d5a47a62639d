package dev.cantrip.net;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.net.Reasons;
import dev.cantrip.net.server.JoinedClient;
import dev.cantrip.net.server.Replication;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.Registry;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shares a game's world with clients. It lives on the game's thread, and does nothing unless it is called. Each frame:
 * {@link #receive}, advance the world, {@link #publish}. Times are nanoseconds of any steady clock, such as
 * {@link System#nanoTime}.
 */
public final class Server implements AutoCloseable {
    /**
     * A connection has ended, by either side's doing.
     *
     * @param player its player's name, or empty if it never joined
     */
    public record Departure(Connection connection, String player, String reason) {}

    private final Game game;
    private final World world;
    private final List<ClientConnection> peers = new ArrayList<>();
    private final List<Consumer<Departure>> listeners = new ArrayList<>();
    private final Map<JoinedClient, ClientConnection> byClient = new HashMap<>();
    private final Replication replication;
    private NetOptions options;
    private Registry rules;
    private @Nullable CantripException failure;
    private int checkedEpoch = -1;
    private boolean closed;

    private Server(Game game, NetOptions options) {
        this.game = game;
        this.options = options;
        world = game.world();
        rules = game.registry();
        replication = new Replication(game, this::keep);
        replication.setEffectsVisibleToAll(options.effectsVisibleToAll);
    }

    public static Server of(Game game, NetOptions options) {
        if (!game.world().isAuthority()) {
            throw new CantripException("A client's game cannot be served.");
        }
        return new Server(game, options);
    }

    /** They hold from now on. Clients that have joined are not checked again. */
    public void setOptions(NetOptions next) {
        replication.setEffectsVisibleToAll(next.effectsVisibleToAll);
        options = next;
    }

    public void onDeparture(Consumer<Departure> listener) {
        listeners.add(Callbacks.given("A listener", listener));
    }

    /** Those of its clients, in the order they connected. */
    public List<Player> players() {
        return joinedClients().map(joined -> joined.player).toList();
    }

    /** Takes a new connection, whose client has until the timeout to say hello. */
    public void accept(Connection connection, long now) {
        checkRules();
        ClientConnection peer = new ClientConnection(connection, options, now);
        peers.add(peer);
        List<ClientConnection> waiting =
                peers.stream().filter(each -> each.joined == null).toList();
        if (closed) {
            drop(peer, "The server stopped.");
        } else if (waiting.size() > 2L * options.clients) {
            // The oldest goes, so that connections which never speak cannot keep a real client out.
            drop(waiting.get(0), "The client did not say hello, and too many others were waiting.");
        }
    }

    /**
     * Admits clients, carries out their requests, and disconnects those that have left or broken a limit. A rule's
     * failure that nothing listens for is thrown after every client has been served, and the server can go on.
     */
    public void receive(long now) {
        checkBetweenCalls();
        removeAbsentClients();
        for (ClientConnection peer : List.copyOf(peers)) {
            try {
                peer.beginReading(options, now);
                boolean more = true;
                while (more && !peer.gone) {
                    more = serveNext(peer, now);
                }
            } catch (Disconnection e) {
                drop(peer, e.reason());
            }
        }
        throwFailure();
    }

    /** A restored world may hold the players of clients that are gone. They leave as usual, which frees their names. */
    private void removeAbsentClients() {
        if (checkedEpoch != world.state().epoch) {
            checkedEpoch = world.state().epoch;
            world.players().absentClients().stream().filter(Player::exists).forEach(player -> attempt(player::remove));
        }
    }

    private boolean serveNext(ClientConnection peer, long now) throws Disconnection {
        checkPlayer(peer);
        if (peer.joined != null && peer.leaving) {
            if (peer.joined.requests.isUnfinished() && !peer.isSilent(options, now)) {
                return false;
            }
            throw new Disconnection("The client left.");
        }
        byte[] message = peer.next(options, now);
        if (message == null) {
            return false;
        }
        Runnable step;
        try {
            step = read(peer, message, now);
        } catch (CantripException e) {
            throw new Disconnection("The client sent a malformed message. " + e.sentence());
        }
        attempt(step);
        Optional<String> misconduct = peer.joined == null ? Optional.empty() : peer.joined.requests.misconduct();
        if (misconduct.isPresent()) {
            throw new Disconnection(misconduct.get());
        }
        return true;
    }

    /** Reads a whole message, and returns what it asks for, still to be done. */
    private Runnable read(ClientConnection peer, byte[] message, long now) throws Disconnection {
        Decoder in = new Decoder(message, null);
        if (peer.joined == null) {
            return admission(peer, Hello.check(in, options, replication.schema()), now);
        }
        Protocol.ToServer kind = in.choice(Protocol.ToServer.values());
        return switch (kind) {
            case HELLO -> throw new Disconnection("The client said hello twice.");
            case GOODBYE, KEEP_ALIVE -> {
                in.finish();
                yield () -> peer.leaving = kind == Protocol.ToServer.GOODBYE;
            }
            case TELL, ASK, EXPECT -> peer.joined.requests.read(message, now);
        };
    }

    private Runnable admission(ClientConnection peer, String asked, long now) throws Disconnection {
        if (joinedClients().count() >= options.clients) {
            throw new Disconnection("The server is at its limit of " + options.clients + " clients.");
        }
        String name = asked.isEmpty() ? freeName() : Names.check("a player", asked);
        if (world.players().named(name).isPresent()) {
            throw new Disconnection("There is a player named " + Names.quote(name) + " already.");
        }
        return () -> {
            try {
                world.players().addClient(name);
            } finally {
                // A listener that fails leaves the player in the world, and one may also have removed it.
                world.players()
                        .named(name)
                        .ifPresentOrElse(
                                player -> welcome(peer, player, now),
                                () -> drop(peer, "The server did not admit the player."));
            }
        };
    }

    private void welcome(ClientConnection peer, Player player, long now) {
        if (peer.gone) {
            player.remove();
        } else {
            peer.joined = replication.add(player);
            byClient.put(peer.joined, peer);
            peer.send(
                    List.of(Protocol.message(Protocol.ToClient.WELCOME)
                            .text(player.name())
                            .toBytes()),
                    now);
        }
    }

    private String freeName() {
        int number = 1;
        while (world.players().named("player" + number).isPresent()) {
            number++;
        }
        return "player" + number;
    }

    /** Sends each client what has changed since the last call: the full state if it is new, or at most a keep-alive. */
    public void publish(long now) {
        checkBetweenCalls();
        for (ClientConnection peer : List.copyOf(peers)) {
            try {
                checkPlayer(peer);
                peer.checkBacklog(options);
            } catch (Disconnection e) {
                drop(peer, e.reason());
            }
        }
        replication.publish(
                Connection.LONGEST_MESSAGE,
                (client, messages) -> send(Objects.requireNonNull(byClient.get(client)), messages, now));
        throwFailure();
    }

    private void send(ClientConnection peer, List<byte[]> messages, long now) {
        if (messages.isEmpty() && peer.isDueKeepAlive(options, now)) {
            Encoder keepAlive = Protocol.message(Protocol.ToClient.KEEP_ALIVE)
                    .whole(world.scheduler().now());
            peer.send(List.of(keepAlive.toBytes()), now);
        } else {
            peer.send(messages, now);
        }
    }

    /** Tells that player's client why, and removes the player. */
    public void disconnect(Player player, String reason) {
        List.copyOf(peers).stream()
                .filter(peer -> peer.joined != null && peer.joined.player.equals(player))
                .forEach(peer -> drop(peer, reason));
        throwFailure();
    }

    /** The server goes on, and takes new clients. */
    public void disconnectAll(String reason) {
        List.copyOf(peers).forEach(peer -> drop(peer, reason));
        throwFailure();
    }

    /** Disconnects every client, and removes their players. */
    @Override
    public void close() {
        closed = true;

        disconnectAll("The server stopped.");
    }

    private void drop(ClientConnection peer, String reason) {
        if (peer.gone) {
            return;
        }
        peer.gone = true;
        peers.remove(peer);
        peer.connection.send(Protocol.message(Protocol.ToClient.GOODBYE)
                .text(Reasons.brief(reason))
                .toBytes());
        peer.connection.close();
        JoinedClient joined = peer.joined;
        if (joined != null) {
            byClient.remove(joined);
            replication.remove(joined);
        }
        if (joined != null && joined.player.exists()) {
            attempt(joined.player::remove);
        }
        var departure = new Departure(peer.connection, joined == null ? "" : joined.player.name(), reason);
        listeners.forEach(listener -> listener.accept(departure));
    }

    private static void checkPlayer(ClientConnection peer) throws Disconnection {
        if (peer.joined != null && !peer.joined.player.exists()) {
            throw new Disconnection("The server removed the player.");
        }
    }

    private void checkBetweenCalls() {
        if (world.callStack().isBusy()) {
            throw new CantripException("A server cannot receive or publish inside a hook, a handler or a listener.");
        }
        checkRules();
    }

    private void checkRules() {
        if (!rules.equals(game.registry())) {
            rules = game.registry();
            List.copyOf(peers).forEach(peer -> drop(peer, "The server reloaded its rules."));
            replication.followRules();
        }
    }

    private void attempt(Runnable call) {
        try {
            call.run();
        } catch (CantripException e) {
            keep(e);
        }
    }

    /** The first failure is thrown once every client has been served. */
    private void keep(CantripException e) {
        failure = failure == null ? e : failure;
    }

    private void throwFailure() {
        CantripException first = failure;
        failure = null;
        if (first != null) {
            throw first;
        }
    }

    private Stream<JoinedClient> joinedClients() {
        return peers.stream().map(peer -> peer.joined).filter(Objects::nonNull);
    }
}

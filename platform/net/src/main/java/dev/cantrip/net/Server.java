package dev.cantrip.net;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.net.Reasons;
import dev.cantrip.net.server.JoinedClient;
import dev.cantrip.net.server.Replication;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Shares a game's world with clients. It lives on the game's thread, and does nothing unless it is called. Each frame:
 * {@link #receive}, advance the world, {@link #publish}. Times are nanoseconds of any steady clock, such as
 * {@link System#nanoTime}.
 */
public final class Server implements AutoCloseable {
    /**
     * A client has gone for good, by either side's doing.
     *
     * @param connection its latest
     * @param player its player's name, or empty if it never joined
     */
    public record Departure(Connection connection, String player, String reason) {}

    /** A client has dropped, or must catch up with a reload. Its player stays for the grace period. */
    public record Absence(Player player, String reason) {}

    private final World world;
    private final List<ClientConnection> peers = new ArrayList<>();
    private final List<Consumer<Departure>> listeners = new ArrayList<>();
    private final Replication replication;
    private final Seats seats;
    private NetOptions options;

    /** The digests of the fingerprints that clients must match. */
    private Map<String, Long> digests;

    private boolean optionsAreNew;
    private final FirstFailure failure = new FirstFailure();
    private int checkedEpoch = -1;
    private boolean closed;

    private Server(Game game, NetOptions options) {
        this.options = options;
        world = game.world();
        digests = Hello.digests(options.fingerprints);
        replication = new Replication(game, failure::keep);
        replication.setEffectsVisibleToAll(options.effectsVisibleToAll);
        seats = new Seats(world, replication, failure);
    }

    public static Server of(Game game, NetOptions options) {
        if (!game.world().isAuthority()) {
            throw new CantripException("A client's game cannot be served.");
        }
        return new Server(game, options);
    }

    /** They hold from now on. Clients that have joined are checked again only if the fingerprints differ, as after a reload. */
    public void setOptions(NetOptions next) {
        replication.setEffectsVisibleToAll(next.effectsVisibleToAll);
        options = next;
        optionsAreNew = true;
    }

    public void onDeparture(Consumer<Departure> listener) {
        listeners.add(Callbacks.given("A listener", listener));
    }

    /** An absence ends in a {@linkplain #onReturn return} or a {@linkplain #onDeparture departure}. */
    public void onAbsence(Consumer<Absence> listener) {
        seats.absenceListeners.add(Callbacks.given("A listener", listener));
    }

    public void onReturn(Consumer<Player> listener) {
        seats.returnListeners.add(Callbacks.given("A listener", listener));
    }

    /** Those of its clients, present or away, in the order they joined. */
    public List<Player> players() {
        return seats.all().stream().map(seat -> seat.player).toList();
    }

    /** Takes a new connection, whose client has until the timeout to say hello. */
    public void accept(Connection connection, long now) {
        checkRules(now);
        ClientConnection peer = new ClientConnection(connection, options, now);
        peers.add(peer);
        List<ClientConnection> waiting =
                peers.stream().filter(each -> each.seat == null).toList();
        if (closed) {
            dismiss(peer, "The server stopped.");
        } else if (waiting.size() > 2L * options.clients) {
            // The oldest goes, so that connections which never speak cannot keep a real client out.
            dismiss(waiting.get(0), "The client did not say hello, and too many others were waiting.");
        }
    }

    /**
     * Admits clients, carries out their requests, and disconnects those that have left or broken a limit. A rule's
     * failure that nothing listens for is thrown after every client has been served, and the server can go on.
     */
    public void receive(long now) {
        checkBetweenCalls(now);
        removeAbsentClients();
        for (ClientConnection peer : List.copyOf(peers)) {
            try {
                peer.beginReading(options, now);
                boolean more = true;
                while (more && !peer.gone) {
                    more = serveNext(peer, now);
                }
            } catch (Disconnection e) {
                disconnect(peer, e, now);
            }
        }
        checkSeats(now);
        failure.throwIfAny();
    }

    /** A restored world may hold the players of clients that are gone. They leave as usual, which frees their names. */
    private void removeAbsentClients() {
        if (checkedEpoch != world.state().epoch) {
            checkedEpoch = world.state().epoch;
            world.players().absentClients().stream()
                    .filter(Player::exists)
                    .forEach(player -> failure.attempt(player::remove));
        }
    }

    private boolean serveNext(ClientConnection peer, long now) throws Disconnection {
        if (peer.seat != null && !peer.seat.player.exists()) {
            return false;
        }
        JoinedClient playing = peer.playing();
        if (peer.leaving) {
            if (playing != null && playing.requests.isUnfinished() && !peer.isSilent(options, now)) {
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
        failure.attempt(step);
        Optional<String> misconduct = playing == null ? Optional.empty() : playing.requests.misconduct();
        if (misconduct.isPresent()) {
            throw new Disconnection(misconduct.get());
        }
        return true;
    }

    /** Reads a whole message, and returns what it asks for, still to be done. */
    private Runnable read(ClientConnection peer, byte[] message, long now) throws Disconnection {
        JoinedClient playing = peer.playing();
        Decoder in = new Decoder(message, null);
        Protocol.ToServer kind = peer.isGreeted() ? in.choice(Protocol.ToServer.values()) : Protocol.ToServer.HELLO;
        if (kind == Protocol.ToServer.HELLO && playing != null) {
            throw new Disconnection("The client said hello twice.");
        }
        return switch (kind) {
            case HELLO -> answer(peer, Hello.read(message, options), now);
            case GOODBYE, KEEP_ALIVE -> {
                in.finish();
                yield () -> peer.leaving = kind == Protocol.ToServer.GOODBYE;
            }
            // A request sent before the client heard of a reload was written for the old rules, so it is dropped.
            case TELL, ASK, EXPECT -> playing == null ? () -> {} : playing.requests.read(message, now);
        };
    }

    private Runnable answer(ClientConnection peer, Hello hello, long now) throws Disconnection {
        Optional<String> difference = hello.difference(digests, Hello.layout(replication.schema()));
        if (peer.seat == null && hello.ticket().isEmpty()) {
            if (difference.isPresent() && !owesFiles(peer, hello)) {
                throw new Disconnection(explain(difference.get(), hello));
            }
            String name = seats.nameFor(hello, options, now);
            return difference.isPresent() ? () -> sendFiles(peer, now) : () -> admit(peer, name, hello, now);
        }
        Seat seat = peer.seat != null
                ? peer.seat
                : seats.withTicket(hello.ticket())
                        .orElseThrow(
                                () -> new Disconnection(
                                        "The server no longer has this client's player: it was away too long, or the server restarted."));
        return () -> {
            moveTo(peer, seat, now);
            if (difference.isEmpty()) {
                seats.resume(seat, options, now);
            } else if (owesFiles(peer, hello)) {
                sendFiles(peer, now);
            } else {
                seat.whyAway = explain(difference.get(), hello);
                peer.send(Protocol.message(Protocol.ToClient.DIFFERENT).text(Reasons.brief(seat.whyAway)), now);
            }
        };
    }

    private boolean owesFiles(ClientConnection peer, Hello hello) {
        return hello.acceptsRules() && options.ruleFiles != null && !options.ruleFiles.equals(peer.files);
    }

    private void sendFiles(ClientConnection peer, long now) {
        peer.sendFiles(Objects.requireNonNull(options.ruleFiles), now);
    }

    private String explain(String difference, Hello hello) {
        return !hello.acceptsRules()
                ? difference
                : difference
                        + (options.ruleFiles == null
                                ? " The server does not send its rules."
                                : " Plugins are never sent.");
    }

    private void admit(ClientConnection peer, String name, Hello hello, long now) {
        try {
            world.players().addClient(name);
        } finally {
            // A listener that fails leaves the player in the world, and one may also have removed it.
            Optional<Player> player = world.players().named(name);
            if (player.isEmpty()) {
                dismiss(peer, "The server did not admit the player.");
            } else if (peer.gone) {
                player.get().remove();
            } else {
                seats.add(new Seat(player.get(), peer, hello.comesBack()), options, now);
            }
        }
    }

    /** A client may know of a drop before the server does. */
    private void moveTo(ClientConnection peer, Seat seat, long now) {
        if (!seat.peer.equals(peer)) {
            String reason = "The client came back on a new connection.";
            hangUp(seat.peer, reason, true);
            seat.peer = peer;
            peer.seat = seat;
            seats.hold(seat, reason, now);
        }
    }

    /** Sends each client what has changed since the last call: the full state if it is new, or at most a keep-alive. */
    public void publish(long now) {
        checkBetweenCalls(now);
        for (ClientConnection peer : List.copyOf(peers)) {
            try {
                peer.checkBacklog(options);
            } catch (Disconnection e) {
                disconnect(peer, e, now);
            }
        }
        checkSeats(now);
        replication.publish(Connection.LONGEST_MESSAGE, now);
        for (ClientConnection peer : peers) {
            if (peer.isGreeted() && peer.isDueKeepAlive(options, now)) {
                peer.send(
                        Protocol.message(Protocol.ToClient.KEEP_ALIVE)
                                .whole(world.scheduler().now()),
                        now);
            }
        }
        failure.throwIfAny();
    }

    private void checkSeats(long now) {
        for (Seat seat : seats.all()) {
            if (!seat.player.exists()) {
                dismiss(seat.peer, "The server removed the player.");
            } else if (seat.playing == null && now - seat.awaySince > options.grace) {
                dismiss(
                        seat.peer,
                        seat.whyAway + " The grace period of " + Protocol.seconds(options.grace) + " is over.");
            }
        }
    }

    /** Tells that player's client why, and removes the player. */
    public void disconnect(Player player, String reason) {
        seats.all().stream().filter(seat -> seat.player.equals(player)).forEach(seat -> dismiss(seat.peer, reason));
        failure.throwIfAny();
    }

    /** The server goes on, and takes new clients. */
    public void disconnectAll(String reason) {
        List.copyOf(peers).forEach(peer -> dismiss(peer, reason));
        seats.all().forEach(seat -> dismiss(seat.peer, reason));
        failure.throwIfAny();
    }

    /** Disconnects every client, and removes their players. */
    @Override
    public void close() {
        closed = true;
        disconnectAll("The server stopped.");
    }

    private void disconnect(ClientConnection peer, Disconnection why, long now) {
        Seat seat = peer.seat;
        if (why.isDrop && seat != null && seat.comesBack && options.grace > 0 && !peer.leaving) {
            hangUp(peer, why.reason(), true);
            seats.hold(seat, why.reason(), now);
        } else {
            dismiss(peer, why.reason());
        }
    }

    /** Ends a connection for good, with the seat that it has. */
    private void dismiss(ClientConnection peer, String reason) {
        Seat seat = peer.seat;
        boolean wasOpen = hangUp(peer, reason, false);
        if (seat == null ? wasOpen : seat.peer.equals(peer) && seats.remove(seat)) {
            var departure = new Departure(peer.connection, seat == null ? "" : seat.player.name(), reason);
            listeners.forEach(listener -> listener.accept(departure));
        }
    }

    /** False if it was gone already. */
    private boolean hangUp(ClientConnection peer, String reason, boolean mayComeBack) {
        if (peer.gone) {
            return false;
        }
        peer.gone = true;
        peers.remove(peer);
        peer.connection.send(Protocol.message(Protocol.ToClient.GOODBYE)
                .text(Reasons.brief(reason))
                .flag(mayComeBack)
                .toBytes());
        peer.connection.close();
        return true;
    }

    private void checkBetweenCalls(long now) {
        if (world.callStack().isBusy()) {
            throw new CantripException("A server cannot receive or publish inside a hook, a handler or a listener.");
        }
        checkRules(now);
    }

    /** After a reload, each client is asked to say hello again. */
    private void checkRules(long now) {
        Map<String, Long> before = digests;
        digests = optionsAreNew ? Hello.digests(options.fingerprints) : before;
        boolean differs = optionsAreNew && !digests.equals(before);
        optionsAreNew = false;
        if (!differs && replication.followsRules()) {
            return;
        }
        List<String> changed = Stream.concat(before.keySet().stream(), digests.keySet().stream())
                .filter(name -> !Objects.equals(before.get(name), digests.get(name)))
                .distinct()
                .sorted()
                .toList();
        String reason = "The server reloaded its rules" + (changed.isEmpty() ? "" : ": " + Hello.some(changed)) + ".";
        replication.followRules();
        for (Seat seat : seats.all()) {
            if (options.grace == 0) {
                dismiss(seat.peer, reason);
            } else if (!seat.peer.gone) {
                seat.peer.send(Protocol.message(Protocol.ToClient.RELOADED).text(Reasons.brief(reason)), now);
                seat.awaySince = now;
                seats.hold(seat, reason, now);
            }
        }
    }
}

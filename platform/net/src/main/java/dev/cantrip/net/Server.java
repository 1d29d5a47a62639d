package dev.cantrip.net;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.input.RemoteInput;
import dev.cantrip.world.Game;
import dev.cantrip.world.Player;
import dev.cantrip.world.Registry;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Mirror;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
    private final List<Seat> seats = new ArrayList<>();
    private final List<Consumer<Departure>> listeners = new ArrayList<>();
    private final Broadcast broadcast;
    private final Journal journal;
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
        broadcast = new Broadcast(world);
        journal = new Journal(game, seats);
    }

    public static Server of(Game game, NetOptions options) {
        if (!game.world().isAuthority()) {
            throw new CantripException("A client's game cannot be served.");
        }
        return new Server(game, options);
    }

    /** They hold from now on. Clients that have joined are not checked again. */
    public void setOptions(NetOptions next) {
        if (next.effectsVisibleToAll != options.effectsVisibleToAll) {
            broadcast.forget();
            guests().forEach(guest -> guest.needsEverything = true);
        }
        options = next;
    }

    public void onDeparture(Consumer<Departure> listener) {
        listeners.add(Callbacks.given("A listener", listener));
    }

    /** Those of its clients, in the order they connected. */
    public List<Player> players() {
        return guests().map(guest -> guest.player).toList();
    }

    /** Takes a new connection, whose client has until the timeout to say hello. */
    public void accept(Connection connection, long now) {
        checkRules();
        Seat seat = new Seat(connection, options, now);
        seats.add(seat);
        List<Seat> waiting = seats.stream().filter(each -> each.guest == null).toList();
        if (closed) {
            dismiss(seat, "The server stopped.");
        } else if (waiting.size() > 2L * options.clients) {
            // The oldest goes, so that connections which never speak cannot keep a real client out.
            dismiss(waiting.get(0), "The client did not say hello, and too many others were waiting.");
        }
    }

    /**
     * Admits clients, carries out their intents, and disconnects those that have left or broken a limit. A rule's
     * failure that nothing listens for is thrown after every client has been served, and the server can go on.
     */
    public void receive(long now) {
        checkBetweenCalls();
        removeAbsentClients();
        for (Seat seat : List.copyOf(seats)) {
            try {
                seat.beginReading(options, now);
                boolean more = true;
                while (more && !seat.gone) {
                    more = serveNext(seat, now);
                }
            } catch (Dismissal e) {
                dismiss(seat, e.reason());
            }
        }
        throwFailure();
    }

    /** A restored world may hold the players of clients that are gone. They leave as usual, which frees their names. */
    private void removeAbsentClients() {
        if (checkedEpoch != Mirror.epoch(world)) {
            checkedEpoch = Mirror.epoch(world);
            world.players().absentClients().stream().filter(Player::exists).forEach(player -> attempt(player::remove));
        }
    }

    private boolean serveNext(Seat seat, long now) throws Dismissal {
        checkPlayer(seat);
        if (seat.guest != null && seat.guest.leaving) {
            if (RemoteInput.hasUnreadKeys(seat.guest.player) && !seat.isSilent(options, now)) {
                return false;
            }
            throw new Dismissal("The client left.");
        }
        byte[] message = seat.next(options, now);
        if (message == null) {
            return false;
        }
        Decoder in = new Decoder(message, null);
        Runnable intent;
        try {
            intent = seat.guest == null ? admission(seat, Hello.check(in, options), now) : seat.guest.read(in);
        } catch (CantripException e) {
            throw new Dismissal("The client sent a malformed message. " + e.sentence());
        }
        attempt(intent);
        return true;
    }

    private Runnable admission(Seat seat, String asked, long now) throws Dismissal {
        if (guests().count() >= options.clients) {
            throw new Dismissal("The server is at its limit of " + options.clients + " clients.");
        }
        String name = asked.isEmpty() ? freeName() : Names.check("a player", asked);
        if (world.players().named(name).isPresent()) {
            throw new Dismissal("There is a player named " + Names.quote(name) + " already.");
        }
        return () -> {
            try {
                world.players().addClient(name);
            } finally {
                // A listener that fails leaves the player in the world, and one may also have removed it.
                world.players()
                        .named(name)
                        .ifPresentOrElse(
                                player -> welcome(seat, player, now),
                                () -> dismiss(seat, "The server did not admit the player."));
            }
        };
    }

    private void welcome(Seat seat, Player player, long now) {
        seat.guest = new Guest(player, broadcast, journal);
        if (seat.gone) {
            player.remove();
        } else {
            seat.send(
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
        for (Seat seat : List.copyOf(seats)) {
            try {
                checkPlayer(seat);
                seat.checkBacklog(options);
            } catch (Dismissal e) {
                dismiss(seat, e.reason());
            }
        }
        if (broadcast.restartIfReplaced()) {
            guests().forEach(guest -> guest.needsEverything = true);
        }
        if (guests().findAny().isPresent()) {
            sendFrame(now);
        } else {
            broadcast.forget();
        }
        journal.clear();
        throwFailure();
    }

    private void sendFrame(long now) {
        List<byte[]> changes = broadcast
                .changes(journal.cues, options.effectsVisibleToAll)
                .map(Server::asFrame)
                .orElse(List.of());
        List<byte[]> everything =
                guests().anyMatch(guest -> guest.needsEverything) ? asFrame(broadcast.everything()) : List.of();
        for (Seat seat : seats) {
            Guest guest = seat.guest;
            if (guest == null) {
                continue;
            }
            List<byte[]> messages = new ArrayList<>();
            guest.changes().ifPresent(own -> messages.addAll(Protocol.split(own, Protocol.ToClient.PART)));
            if (guest.needsEverything) {
                messages.addAll(everything);
            } else if (!changes.isEmpty() || !messages.isEmpty()) {
                messages.addAll(changes.isEmpty() ? asFrame(broadcast.unchanged()) : changes);
            } else if (seat.isDueKeepAlive(options, now)) {
                messages.add(Protocol.message(Protocol.ToClient.KEEP_ALIVE)
                        .whole(world.scheduler().now())
                        .toBytes());
            }
            guest.needsEverything = false;
            seat.send(messages, now);
        }
    }

    private static List<byte[]> asFrame(byte[] bytes) {
        return Protocol.split(bytes, Protocol.ToClient.FRAME);
    }

    /** Tells that player's client why, and removes the player. */
    public void disconnect(Player player, String reason) {
        List.copyOf(seats).stream()
                .filter(seat -> seat.guest != null && seat.guest.player.equals(player))
                .forEach(seat -> dismiss(seat, reason));
        throwFailure();
    }

    /** The server goes on, and takes new clients. */
    public void disconnectAll(String reason) {
        List.copyOf(seats).forEach(seat -> dismiss(seat, reason));
        throwFailure();
    }

    /** Disconnects every client, and removes their players. */
    @Override
    public void close() {
        closed = true;
        journal.close();
        disconnectAll("The server stopped.");
    }

    private void dismiss(Seat seat, String reason) {
        if (seat.gone) {
            return;
        }
        seat.gone = true;
        seats.remove(seat);
        seat.connection.send(Protocol.message(Protocol.ToClient.GOODBYE)
                .text(Protocol.brief(reason))
                .toBytes());
        seat.connection.close();
        Guest guest = seat.guest;
        if (guest != null && guest.player.exists()) {
            attempt(guest.player::remove);
        }
        var departure = new Departure(seat.connection, guest == null ? "" : guest.player.name(), reason);
        listeners.forEach(listener -> listener.accept(departure));
    }

    private static void checkPlayer(Seat seat) throws Dismissal {
        if (seat.guest != null && !seat.guest.player.exists()) {
            throw new Dismissal("The server removed the player.");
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
            List.copyOf(seats).forEach(seat -> dismiss(seat, "The server reloaded its rules."));
        }
    }

    private void attempt(Runnable call) {
        try {
            call.run();
        } catch (CantripException e) {
            failure = failure == null ? e : failure;
        }
    }

    private void throwFailure() {
        CantripException first = failure;
        failure = null;
        if (first != null) {
            throw first;
        }
    }

    private Stream<Guest> guests() {
        return seats.stream().map(seat -> seat.guest).filter(Objects::nonNull);
    }
}

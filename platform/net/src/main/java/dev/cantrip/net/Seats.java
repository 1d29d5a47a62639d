package dev.cantrip.net;

import dev.cantrip.error.Names;
import dev.cantrip.net.server.JoinedClient;
import dev.cantrip.net.server.Replication;
import dev.cantrip.net.wire.Protocol;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Who has a place on a server: it gives places out, keeps them for clients that are away, and takes them back. */
final class Seats {
    final List<Consumer<Server.Absence>> absenceListeners = new ArrayList<>();
    final List<Consumer<Player>> returnListeners = new ArrayList<>();

    private final List<Seat> all = new ArrayList<>();
    private final World world;
    private final Replication replication;
    private final FirstFailure failure;

    Seats(World world, Replication replication, FirstFailure failure) {
        this.world = world;
        this.replication = replication;
        this.failure = failure;
    }

    /** In the order they were taken. */
    List<Seat> all() {
        return List.copyOf(all);
    }

    Optional<Seat> withTicket(String ticket) {
        return all.stream()
                .filter(seat -> Hello.isSameSecret(seat.ticket, ticket) && seat.player.exists())
                .findFirst();
    }

    /** The name under which a new client can join. */
    String nameFor(Hello hello, NetOptions options, long now) throws Disconnection {
        if (all.size() >= options.clients) {
            throw new Disconnection("The server is at its limit of " + options.clients + " clients.");
        }
        String name = hello.player().isEmpty() ? freeName() : Names.check("a player", hello.player());
        if (world.players().named(name).isPresent()) {
            throw new Disconnection("There is a player named " + Names.quote(name) + " already."
                    + all.stream()
                            .filter(seat ->
                                    seat.playing == null && seat.player.name().equals(name))
                            .map(seat -> " It is kept for another "
                                    + (TimeUnit.NANOSECONDS.toSeconds(Math.max(0, seat.awaySince + options.grace - now))
                                            + 1)
                                    + " s for its own client, which is away.")
                            .findFirst()
                            .orElse(""));
        }
        return name;
    }

    private String freeName() {
        int number = 1;
        while (world.players().named("player" + number).isPresent()) {
            number++;
        }
        return "player" + number;
    }

    void add(Seat seat, NetOptions options, long now) {
        all.add(seat);
        seat.peer.seat = seat;
        welcome(seat, options, now);
    }

    void resume(Seat seat, NetOptions options, long now) {
        welcome(seat, options, now);
        returnListeners.forEach(listener -> listener.accept(seat.player));
    }

    private void welcome(Seat seat, NetOptions options, long now) {
        seat.playing = replication.add(seat.player, seat.peer::send);
        seat.peer.isLoading = false;
        seat.peer.lastHeard = now;
        seat.peer.send(
                Protocol.message(Protocol.ToClient.WELCOME)
                        .text(seat.player.name())
                        .text(seat.ticket)
                        .whole(TimeUnit.NANOSECONDS.toMillis(options.grace)),
                now);
    }

    /** Stops its frames, and starts its grace period, unless it is away already. */
    void hold(Seat seat, String reason, long now) {
        JoinedClient playing = seat.playing;
        seat.whyAway = reason;
        if (playing != null) {
            replication.remove(playing);
            seat.playing = null;
            seat.awaySince = now;
            replication.schema().whenAway.forEach(each -> failure.attempt(() -> each.tell(seat.player)));
            absenceListeners.forEach(listener -> listener.accept(new Server.Absence(seat.player, reason)));
        }
    }

    /** Its player leaves. False if it was taken back already. */
    boolean remove(Seat seat) {
        if (!all.remove(seat)) {
            return false;
        }
        if (seat.playing != null) {
            replication.remove(seat.playing);
            seat.playing = null;
        }
        if (all.isEmpty()) {
            replication.stopWatching();
        }
        if (seat.player.exists()) {
            failure.attempt(seat.player::remove);
        }
        return true;
    }
}

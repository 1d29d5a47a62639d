package dev.cantrip.feature.net;

import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.World;
import dev.cantrip.world.parts.ClientSide;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** On a client: the way to its server. Nothing can be sent from a calculation, and nothing is once the link has ended. */
public interface ServerLink {
    /** Empty unless the world is a client's. */
    static Optional<ServerLink> of(World world) {
        return Optional.ofNullable(world.parts().client).map(ClientSide::link);
    }

    /** Empty unless the world is a client's and that is the client's own player. */
    static Optional<ServerLink> of(Player player) {
        return of(player.world()).filter(link -> link.player().equals(Optional.of(player)));
    }

    /** This client's player, once it has joined. */
    Optional<Player> player();

    /** Why the link has ended, if it has, or why the client is away for now. */
    Optional<String> ended();

    /** Sends a request that needs no answer. */
    default <T> void send(Request<T> request, T value) {
        send(request, value, List.of());
    }

    /**
     * Sends a request that is sure to make the server send those events to this player's entity. The first of them that
     * a {@link Predictor} takes is predicted, and the server's answer then confirms that or takes it back.
     */
    <T> void send(Request<T> request, T value, List<SentEvent> expected);

    /** Sends a request, and gives the server's verdict to the code, which runs as a listener does. */
    <T> void ask(Request<T> request, T value, Consumer<Outcome> answered);

    /** Sends a request, and shows what the attempt predicts until the server answers. */
    <T> void attempt(Request<T> request, T value, Attempt attempt);

    /** The attempts that the server has yet to answer, oldest first. */
    List<Attempt> pending();

    /** About how long the server takes to answer, in flicks. It is 0 until something has been asked. */
    long roundTrip();
}

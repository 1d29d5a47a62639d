package dev.cantrip.feature.net;

import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import java.util.List;
import java.util.function.BooleanSupplier;

/** On a server: the request that is being handled. It is of no use once its handler has returned. */
public interface Incoming {
    /** The player whose client sent it. */
    Player player();

    /**
     * Gives the verdict, which the client is sent as it is, so it must give no hidden value away. Without one the
     * request counts as granted, or as failed if its handler throws.
     */
    void answer(Outcome outcome);

    /**
     * Puts off the answer for a request that a later frame carries out. The test only reads, and is made after each
     * frame. A client that has 1,000 answers put off is disconnected.
     *
     * @param what the request in a word or two, such as a key's name, for the answer that it led to nothing
     */
    void answerWhen(String what, BooleanSupplier done);

    /** The events for this client's entity that have been raised since the handler began. */
    List<Event> raised();

    /** Disconnects the client once the handler returns, with that sentence as the reason. */
    void disconnect(String reason);
}

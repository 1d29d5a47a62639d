package dev.cantrip.world.parts;

import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.world.Event;
import dev.cantrip.world.World;

/** What a client's world asks of the network that fills it. */
public interface ClientSide {
    ServerLink link();

    /** Does the server send this owner's state to this client? */
    boolean isSent(StateSlot<?, ?> slot, Object owner);

    /** The game is about to change its rules. A client that is waiting to match its server lets it. */
    void beforeNewRules();

    /** Takes the place of {@link World#emit}. */
    void emit(Event event);
}

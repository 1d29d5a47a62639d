package dev.cantrip.feature.prompt;

import dev.cantrip.world.Event;
import dev.cantrip.world.World;

/** Words one type of event for the prompt's change log and the lab's replay. It only reads. */
public interface Narrator<E extends Event> {
    /** Adds a line, several or none. */
    void tell(E event, EventLog log);

    /**
     * For changes that raise no event: adds a line for each difference since the last call. It is called before every event is
     * told, and when a line ends.
     */
    default void compare(World world, EventLog log) {}
}

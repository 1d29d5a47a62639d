package dev.cantrip.script.prompt;

import dev.cantrip.world.Definition;
import dev.cantrip.world.Event;
import dev.cantrip.world.calls.Listeners;
import java.time.Duration;

/** Limits what a {@link Session}'s lines may do to a live game. A check refuses by throwing. */
public interface Supervisor {
    /** The CPU time that one line may use. It may allocate as much as a rule may. */
    Duration timeLimit();

    /** Is given each listener that a line adds, instead of the game. */
    <E extends Event> void listen(Listeners.Listener<E> listener);

    void checkDefinition(Definition rule);

    void checkPatch(String kind, String name);

    void checkTags();
}

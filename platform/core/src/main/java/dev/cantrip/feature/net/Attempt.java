package dev.cantrip.feature.net;

import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.World;
import java.util.List;

/**
 * On a client: a request about its own entity, from when it is sent until it is answered.
 *
 * <p>The client shows the server's last word with each pending attempt laid over it. It makes that anew on a scratch
 * copy of the entity whenever either changes, so an attempt never has anything to undo.
 */
public interface Attempt {
    /** The name of what is attempted, such as a rule's. */
    String subject();

    /**
     * Works out what it is expected to do, once, as it is sent.
     *
     * @param prediction takes the changes and the cues. With none, nothing shows until the server answers
     */
    void predict(Prediction prediction);

    /** It has been sent, and what it predicted is showing. Events that this {@linkplain World#emit emits} follow the predicted cues. */
    default void shown() {}

    /**
     * The server has answered, or has been lost, and the prediction is gone. This may emit events.
     *
     * @param events those that the server sent with the answer. Remove any that listeners have been told already
     */
    default void answered(Outcome outcome, List<Event> events) {}
}

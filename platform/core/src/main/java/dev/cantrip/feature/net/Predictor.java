package dev.cantrip.feature.net;

import dev.cantrip.world.Event;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.SentEvent;
import java.util.List;
import java.util.Optional;

/**
 * Predicts what a feature will do with an event that a client's request is about to cause, such as a key's. So the
 * feature that sends the event and the one that takes it need not know each other.
 */
public interface Predictor {
    /** On a client: the attempt that the event will start, if that is worth showing. */
    Optional<Attempt> predict(SentEvent event);

    /**
     * On the server: what became of such an attempt. Empty if it was never made.
     *
     * @param subject as the client gave it, so it may be anything
     * @param events those for the client's entity, of the frame that carried the request out
     */
    Optional<Outcome> verdict(String subject, List<Event> events);
}

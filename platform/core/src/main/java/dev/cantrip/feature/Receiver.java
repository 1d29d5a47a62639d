package dev.cantrip.feature;

import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import java.util.List;
import java.util.function.Supplier;

/** Takes part in the events that are sent to entities. Receivers hear an event in the order of their features. */
public interface Receiver {
    /** Returns whether it took the event. It may add reasons for not taking it. */
    boolean receive(SentEvent event, Sender sender, List<Reason> reasons);

    /** Does it hear an event before the receivers that do not say so? */
    default boolean isFirst() {
        return false;
    }

    /** Wraps the delivery of an event to all receivers and listeners, and may check or delay it. */
    default Outcome around(SentEvent event, Supplier<Outcome> delivery) {
        return delivery.get();
    }
}

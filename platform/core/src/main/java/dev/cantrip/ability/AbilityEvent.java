package dev.cantrip.ability;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Reason;
import java.util.List;

/** An ability was activated or refused, or its run came to an end. */
public record AbilityEvent(Entity entity, String ability, Change change, List<Reason> reasons) implements Event {
    public enum Change {
        ACTIVATED,
        REFUSED,
        ENDED,
        CANCELLED
    }
}

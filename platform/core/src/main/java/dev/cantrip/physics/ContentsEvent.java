package dev.cantrip.physics;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;

/**
 * Something became a container's content, or ceased to be.
 *
 * @param entity the container
 */
public record ContentsEvent(Entity entity, Entity item, Change change) implements Event {
    public enum Change {
        ADDED,
        REMOVED
    }
}

package dev.cantrip.net.server;

import dev.cantrip.net.schema.SentStates;
import dev.cantrip.world.Entity;

/** An entity, with the id by which clients know it. */
final class TrackedEntity extends Tracked<Entity> {
    final long id;

    boolean isPossessed;

    /** Means nothing unless the game has relevance rules. */
    Visibility visibility = Visibility.UNUSED;

    TrackedEntity(Entity entity, long id, SentStates<Entity> states) {
        super(entity, states);
        this.id = id;
    }
}

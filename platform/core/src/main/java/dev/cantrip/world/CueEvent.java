package dev.cantrip.world;

import dev.cantrip.tag.Tag;

/** Something for a game to show or play. */
public record CueEvent(Entity entity, Tag tag, Change change) implements Event {
    public enum Change {
        ADDED,
        EXECUTED,
        REMOVED
    }
}

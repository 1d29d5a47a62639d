package dev.cantrip.world;

/** An entity was spawned, before its effects are applied, or destroyed, after they have ended. */
public record EntityEvent(Entity entity, Change change) implements Event {
    public enum Change {
        SPAWNED,
        DESTROYED,
        /** It has come from another world, with all that it had there. */
        IMPORTED
    }
}

package dev.cantrip.world;

/** A player joined, or left. One that is leaving still has its entity. */
public record PlayerEvent(Player player, Change change) implements Event {
    public enum Change {
        JOINED,
        LEFT
    }
}

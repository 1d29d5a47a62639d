package dev.cantrip.world;

/** One reason why a request was refused. */
public record Reason(Kind kind, String message) {
    public enum Kind {
        IMMUNE,
        TAGS,
        GUARD,
        CHANCE,
        OVERFLOW,
        COOLDOWN,
        COST,
        BLOCKED,
        ACTIVE,
        UNGRANTED,
        UNHANDLED,
        QUEUED,
        HELD,
        BODY,
        AUTHORITY,
        ERROR
    }
}

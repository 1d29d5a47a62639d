package dev.cantrip.world;

import dev.cantrip.error.Names;
import java.util.stream.Stream;

/**
 * One reason why a request was refused.
 *
 * @param word the kind as scripts spell it, which for {@link Kind#OTHER} is what its feature declared
 */
public record Reason(Kind kind, String word, String message) {
    public Reason(Kind kind, String message) {
        this(kind, Names.word(kind), message);
    }

    /** A reason of a built-in kind, or of one that a feature has declared. */
    public static Reason of(String kind, String message) {
        Kind known = Stream.of(Kind.values())
                .filter(each -> Names.word(each).equals(kind))
                .findFirst()
                .orElse(Kind.OTHER);
        return new Reason(known, kind, message);
    }

    /** The checks that Cantrip itself makes. A feature's own are {@link #OTHER}. */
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
        ERROR,
        /** A kind that a feature has declared. */
        OTHER
    }
}

package dev.cantrip.feature.prompt;

/** What a piece of text means. The prompt chooses how that looks. */
public enum Style {
    PLAIN,
    STRONG,
    FAINT,
    GOOD,
    BAD,
    WARNING,
    /** The name of an entity, a player or a rule. */
    NAME,
    KEYWORD,
    STRING,
    NUMBER,
    FUNCTION
}

package dev.cantrip.world;

/**
 * A kind of definition. Names are unique within a kind.
 *
 * @param id as scripts spell it, such as {@code attributeSet}
 * @param label as sentences spell it, such as {@code attribute set}
 */
public record Kind<T extends Definition>(String id, String label, Class<T> type) {}

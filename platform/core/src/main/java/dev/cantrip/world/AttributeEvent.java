package dev.cantrip.world;

import org.jspecify.annotations.Nullable;

/**
 * A current value changed.
 *
 * @param attribute the short name
 * @param cause the innermost effect or ability at work. If there is none, any other rule that is, or empty
 * @param source that effect's source, or that ability's owner
 */
public record AttributeEvent(
        Entity entity,
        String attribute,
        double from,
        double to,
        String cause,
        @Nullable Entity source) implements Event {
    /** With no source. */
    public AttributeEvent(Entity entity, String attribute, double from, double to, String cause) {
        this(entity, attribute, from, to, cause, null);
    }
}

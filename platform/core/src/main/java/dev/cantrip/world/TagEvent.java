package dev.cantrip.world;

import dev.cantrip.tag.Tag;

/**
 * A tag's count left or reached zero.
 *
 * @param cause the effect or ability at work, or empty
 */
public record TagEvent(Entity entity, Tag tag, boolean present, String cause) implements Event {}

package dev.cantrip.world;

/**
 * A current value changed.
 *
 * @param attribute the short name
 * @param cause the effect or ability at work, or empty
 */
public record AttributeEvent(Entity entity, String attribute, double from, double to, String cause) implements Event {}

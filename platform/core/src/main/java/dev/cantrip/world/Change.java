package dev.cantrip.world;

/**
 * A value about to be stored, as {@code preBaseChange} and {@code preChange} see it.
 *
 * @param attribute the short name
 */
public record Change(Entity entity, String attribute, double from, double to) {}

package dev.cantrip.world;

import java.util.Map;

/**
 * An entity that was stored under an earlier {@linkplain Source#version version} of a source's rules, and has just been read.
 *
 * @param from that version; 0 if the rules had none
 * @param base its base values as they were stored, before any rename, bound or retirement. Each is under its short name of
 *     that time, or its full name where two sets shared that
 */
public record OldValues(Entity entity, int from, Map<String, Double> base) {}

package dev.cantrip.world.rules;

/** A kind of refusal that a feature declared. */
public record RefusalKind(String word) {}

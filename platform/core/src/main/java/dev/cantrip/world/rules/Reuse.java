package dev.cantrip.world.rules;

import java.util.function.Function;

/** Tells apart the uses of an object that is reused, by two parts that are compared by identity. */
public record Reuse<T>(Function<T, Object> first, Function<T, Object> second) {}

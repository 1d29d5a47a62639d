package dev.cantrip.world.rules;

import java.util.function.Function;

/** For an object that is reused: two parts of it whose identities tell one use from the next. */
public record Reuse<T>(Function<T, Object> first, Function<T, Object> second) {}

package dev.cantrip.world.rules;

import dev.cantrip.feature.value.ValueType;

/** A value of a rule in Java that scripts have no form for. A patch can hold it and give it back, but not look inside. */
public record Opaque<T>(ValueType<T> type, T value) {
    @Override
    public String toString() {
        return type.describe(value);
    }
}

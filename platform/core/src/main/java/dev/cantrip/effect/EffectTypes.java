package dev.cantrip.effect;

import dev.cantrip.feature.value.ValueType;

/** The types by which scripts give magnitudes, for any feature that takes one. */
public final class EffectTypes {
    public static final ValueType<Magnitude> MAGNITUDE = ValueType.<Magnitude>of("number");

    private EffectTypes() {}
}

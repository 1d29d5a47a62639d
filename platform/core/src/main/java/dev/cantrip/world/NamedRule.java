package dev.cantrip.world;

import org.jspecify.annotations.Nullable;

/** A rule at work that has no source, and the innermost effect or ability that set it off. */
record NamedRule(String rule, @Nullable AtWork within) implements AtWork {
    @Override
    public AtWork effectOrAbility() {
        return within != null ? within : this;
    }

    @Override
    public @Nullable Entity source() {
        return null;
    }
}

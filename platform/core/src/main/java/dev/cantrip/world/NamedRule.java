package dev.cantrip.world;

import org.jspecify.annotations.Nullable;
/** A rule at work that has no source. */
record NamedRule(String rule) implements AtWork {
    @Override
    public @Nullable Entity source() {
        return null;
    }
}

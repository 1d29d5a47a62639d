package dev.cantrip.world.calls;

import dev.cantrip.world.AtWork;
import dev.cantrip.world.Entity;
import org.jspecify.annotations.Nullable;

/** A rule at work that has no source, and the innermost effect or ability that set it off. */
public record NamedRule(String rule, @Nullable AtWork within) implements AtWork {
    @Override
    public AtWork effectOrAbility() {
        return within != null ? within : this;
    }

    @Override
    public @Nullable Entity source() {
        return null;
    }
}

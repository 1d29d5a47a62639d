package dev.cantrip.feature;

import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;

/**
 * A rule that is nothing but its name and its options, for a kind that needs no class of its own. Given to {@code spawn} in
 * Java it does nothing: a feature offers a {@link Trait} for that.
 */
public final class PlainRule extends Definition {
    private PlainRule(Builder builder) {
        super(builder);
    }

    /** Makes a kind, which a feature then declares. The id is the name of the function that defines one. */
    public static Kind<PlainRule> kind(String id, String label) {
        return new Kind<>(id, label, PlainRule.class);
    }

    public static Builder named(Kind<PlainRule> kind, String name) {
        return new Builder(kind, name);
    }

    /** A builder that starts with this rule's options, for a {@linkplain Source#patch patch}. */
    public Builder toBuilder() {
        return new Builder(kind(), name()).at(origin()).setAll(options());
    }

    /** Builds a plain rule. */
    public static final class Builder extends Definition.Builder<Builder> {
        private Builder(Kind<?> kind, String name) {
            super(kind, name);
        }

        public PlainRule build() {
            return new PlainRule(this);
        }
    }
}

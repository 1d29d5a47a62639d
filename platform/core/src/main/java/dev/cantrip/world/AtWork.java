package dev.cantrip.world;

import dev.cantrip.world.calls.NamedRule;
import org.jspecify.annotations.Nullable;

/** The rule that is at work, which events give as their cause. */
public interface AtWork {
    /** No rule is. */
    AtWork NOTHING = new AtWork() {
        @Override
        public String rule() {
            return "";
        }

        @Override
        public @Nullable Entity source() {
            return null;
        }
    };

    /** The rule's name. */
    String rule();

    /** An effect's source, or an ability's owner. Null for any other rule. */
    @Nullable
    Entity source();

    /** A rule that has no source, such as a machine. */
    static AtWork of(String rule) {
        return rule.isEmpty() ? NOTHING : new NamedRule(rule, null);
    }

    /** A rule that has no source, and that this one has set off. */
    default AtWork nest(String rule) {
        AtWork within = effectOrAbility();
        return rule.isEmpty() || within.source() == null ? of(rule) : new NamedRule(rule, within);
    }

    /** The innermost effect or ability that is at work; or this, if none is. */
    default AtWork effectOrAbility() {
        return this;
    }
}

package dev.cantrip.world;

import org.jspecify.annotations.Nullable;
/** The rule that is at work, which events give as their cause. */
public interface AtWork {
    /** No rule is. */
    AtWork NOTHING = new NamedRule("");

    /** The rule's name. */
    String rule();

    /** An effect's source, or an ability's owner. Null for any other rule. */
    @Nullable
    Entity source();

    /** A rule that has no source, such as a machine. */
    static AtWork of(String rule) {
        return rule.isEmpty() ? NOTHING : new NamedRule(rule);
    }
}

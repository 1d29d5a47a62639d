package dev.cantrip.effect;

import dev.cantrip.feature.value.Option;
import java.util.List;

/** What a feature provides to have lasting effects answer the hits that their owners deal and take, as procs do. */
public interface HitReaction {
    /** The option that the feature has added to effects. Those that give it some items react. It is empty by default. */
    Option<? extends List<?>> option();

    /** Called after the hit's listeners, for the source's instances in force and then the target's, oldest first. */
    void react(ActiveEffect active, Side side, Hit hit);

    /** One of those instances has ended. */
    default void ended(ActiveEffect active) {}
}

package dev.cantrip.effect;

import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An effect was applied or refused, or an active one changed.
 *
 * @param stacks 0 when refused, 1 for an instant effect, and the last count on ending
 */
public record EffectEvent(
        Entity entity,
        String effect,
        Entity source,
        int stacks,
        List<Reason> reasons,
        Change change,
        @Nullable ActiveEffect active)
        implements Event {
    /** What happened to the effect. */
    public enum Change {
        APPLIED,
        REFUSED,
        STACKS,
        INHIBITED,
        RESUMED,
        EXPIRED,
        REMOVED
    }
}

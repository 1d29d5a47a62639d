package dev.cantrip.effect;

import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import org.jspecify.annotations.Nullable;

/**
 * What an active effect's handler is given. It may act.
 *
 * @param other the event's source, the effect's own in a tick, or the refused effect's
 * @param params likewise
 * @param elapsed the effect's age, in its owner's seconds or in its clock's events
 * @param expired in {@code end}, whether its duration was over
 */
public record EffectStep(
        Entity self,
        @Nullable Entity other,
        @Nullable Tag event,
        Params params,
        double elapsed,
        ActiveEffect active,
        boolean expired) {
    public EffectStep(
            Entity self,
            @Nullable Entity other,
            @Nullable Tag event,
            Params params,
            double elapsed,
            ActiveEffect active) {
        this(self, other, event, params, elapsed, active, false);
    }
}

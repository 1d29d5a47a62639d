package dev.cantrip.world;

import dev.cantrip.error.Numbers;

/**
 * How far a world may grow.
 *
 * @param entities living at once
 * @param activeEffects on one entity, and also the delayed applications, or the delayed events, that wait for one
 * @param levels of calls nested in one cause
 * @param calls nested in one cause, in all; and as many again for each 2,000 entities and active effects in the world
 */
public record Limits(int entities, int activeEffects, int levels, int calls) {
    public static final Limits DEFAULT = new Limits(1_000_000, 10_000, 64, 100_000);

    public Limits {
        Numbers.atLeastOne("Each limit", Math.min(Math.min(entities, activeEffects), Math.min(levels, calls)));
    }
}

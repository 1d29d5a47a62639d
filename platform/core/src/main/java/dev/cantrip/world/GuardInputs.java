package dev.cantrip.world;

import dev.cantrip.tag.Tag;
import org.jspecify.annotations.Nullable;

/**
 * What a guard is asked about.
 *
 * @param other an event's or effect's source, or an ability's target
 * @param elapsed seconds in the state that asks; 0 for an effect or an ability
 */
public record GuardInputs(
        View self, @Nullable View other, @Nullable Tag event, Params params, double elapsed) {}

package dev.cantrip.world;

import dev.cantrip.tag.Tag;
import org.jspecify.annotations.Nullable;

/**
 * What a guard is asked about.
 *
 * @param other an event's or effect's source, or an ability's target
 * @param elapsed seconds in the state that asks; 0 for an effect or an ability
 * @param level that of the effect or the ability; 1 in a machine
 * @param stacks those of a proc's instance, or those that an application would add; otherwise 1
 * @param hit for a proc, the {@code Hit} that it is asked about
 */
public record GuardInputs(
        View self,
        @Nullable View other,
        @Nullable Tag event,
        Params params,
        double elapsed,
        double level,
        int stacks,
        @Nullable Event hit) {
    /** At level 1, with one stack and no hit. */
    public GuardInputs(View self, @Nullable View other, @Nullable Tag event, Params params, double elapsed) {
        this(self, other, event, params, elapsed, 1, 1, null);
    }

    GuardInputs with(Params others) {
        return new GuardInputs(self, other, event, others, elapsed, level, stacks, hit);
    }
}

package dev.cantrip.state;

import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import org.jspecify.annotations.Nullable;

/**
 * What a state's or a transition's code is given. It may act.
 *
 * @param other the source of the event that caused it
 * @param elapsed seconds in the state that the code belongs to
 * @param delta the frame's length in seconds, for {@code update}; otherwise 0
 */
public record StateStep(
        Entity self, @Nullable Entity other, @Nullable Tag event, Params params, double elapsed, double delta) {}

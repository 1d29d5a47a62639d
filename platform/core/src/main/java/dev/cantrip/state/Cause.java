package dev.cantrip.state;

import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import org.jspecify.annotations.Nullable;

/** The event that set a transition off, or nothing at all. */
record Cause(@Nullable Entity source, @Nullable Tag event, Params params) {
    static final Cause NONE = new Cause(null, null, Params.none());

    StateStep step(Entity self, double elapsed) {
        return new StateStep(self, source, event, params, elapsed, 0);
    }
}

package dev.cantrip.effect;

import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What became of an application. */
public final class Applied extends Outcome {
    private final @Nullable ActiveEffect active;
    private final TagSet tags;

    Applied(boolean ok, List<Reason> reasons, @Nullable ActiveEffect active, TagSet tags) {
        super(ok, reasons);
        this.active = active;
        this.tags = tags;
    }

    /** The instance that a lasting effect added or stacked onto. */
    public Optional<ActiveEffect> active() {
        return Optional.ofNullable(active);
    }

    /** The effect's own tags, and those that its executions added. */
    public TagSet tags() {
        return tags;
    }
}

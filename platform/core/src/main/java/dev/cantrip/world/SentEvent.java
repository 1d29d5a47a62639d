package dev.cantrip.world;

import dev.cantrip.tag.Tag;
import org.jspecify.annotations.Nullable;

/** An event that was {@linkplain Entity#send sent} to an entity. Scripts listen for it as {@code event}. */
public record SentEvent(Entity entity, Tag tag, @Nullable Entity source, Params params) implements Event {
    /** Is its tag the one that a rule names, or one of that tag's descendants? */
    public boolean satisfies(Tag named) {
        return tag.satisfies(entity.world().registry().tags().resolve(named));
    }
}

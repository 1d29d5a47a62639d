package dev.cantrip.world.values;

import dev.cantrip.world.View;

/** A calculation's view of an entity, which can say when reading an attribute ahead of time would change nothing. */
public interface PlainReads extends View {
    /** Is a calculation running whose reads are neither captured, scoped, followed nor explained? */
    boolean readsPlainly();
}

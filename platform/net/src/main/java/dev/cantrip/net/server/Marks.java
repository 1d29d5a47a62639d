package dev.cantrip.net.server;

import dev.cantrip.net.schema.SentStates;
import java.util.BitSet;

/** Which parts of one entity, player or world may have changed since the last frame. */
final class Marks {
    static final Marks NONE = new Marks();

    /** By their places among its states. */
    final BitSet states = new BitSet();

    boolean values;

    static Marks all(SentStates<?> of) {
        Marks marks = new Marks();
        marks.values = true;
        marks.states.set(0, of.all.size());
        return marks;
    }
}

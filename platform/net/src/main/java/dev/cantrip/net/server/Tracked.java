package dev.cantrip.net.server;

import dev.cantrip.net.schema.SentStates;
import org.jspecify.annotations.Nullable;

/** An entity, a player or the world, as frames have carried it to a client that is sent everything. */
class Tracked<O> {
    final O owner;
    final SentStates<O> states;
    final LastSent<O> sent;

    /** Its latest changes, as they are written, and what was marked when they were found. */
    byte[] change = {};

    Marks marks;

    Tracked(O owner, SentStates<O> states) {
        this.owner = owner;
        this.states = states;
        sent = new LastSent<>(owner, states, false);
        marks = Marks.NONE;
    }

    /** Encodes the marked parts that have changed, records them as sent, and tells whether there were any. */
    boolean findChanges(@Nullable Marks marked, ChangeBuffers work) {
        if (marked == null || !sent.findChanges(marked, work)) {
            return false;
        }
        marks = marked;
        change = work.changes();
        return true;
    }
}

package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.wire.Encoder;
import java.util.BitSet;
import java.util.function.Consumer;

/** The buffers in which one owner's changes are found, and what that needs to know of the server. */
final class Workspace {
    /** It writes entities as clients know them. */
    final Encoder scratch;

    final BitSet mask = new BitSet();
    final Encoder fields = new Encoder();
    final Consumer<CantripException> failures;
    boolean effectsVisibleToAll;

    Workspace(Encoder scratch, Consumer<CantripException> failures) {
        this.scratch = scratch;
        this.failures = failures;
    }

    /** Writes the changes that were found last. */
    void writeChanges(Encoder out) {
        out.mask(mask).append(fields);
    }
}

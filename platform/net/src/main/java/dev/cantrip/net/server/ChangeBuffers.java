package dev.cantrip.net.server;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** The buffers in which one owner's changes are found, and what that needs to know of the server. */
final class ChangeBuffers {
    /** It writes entities as its clients know them. */
    final Encoder scratch;

    /** The entities that the latest field has named, or left out as unseen. */
    final List<Entity> mentioned = new ArrayList<>();

    final BitSet mask = new BitSet();
    final Encoder fields = new Encoder();
    final Consumer<CantripException> failures;
    final boolean effectsVisibleToAll;

    ChangeBuffers(ToLongFunction<Entity> ids, boolean effectsVisibleToAll, Consumer<CantripException> failures) {
        this.effectsVisibleToAll = effectsVisibleToAll;
        this.failures = failures;
        scratch = new Encoder(entity -> {
            mentioned.add(entity);
            return ids.applyAsLong(entity);
        });
    }

    /** The scratch buffer, emptied for the next field. */
    Encoder begin() {
        mentioned.clear();
        return scratch.clear();
    }

    /** The changes that were found last. */
    byte[] changes() {
        return begin().mask(mask).append(fields).toBytes();
    }
}

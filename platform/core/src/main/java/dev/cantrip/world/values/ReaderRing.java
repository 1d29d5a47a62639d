package dev.cantrip.world.values;

import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A link in a ring of modifiers that follow one thing. A ring's head has no reader. A modifier keeps its own links, so
 * leaving takes no search however many follow the same source.
 */
public final class ReaderRing {
    final @Nullable LastingModifier reader;
    final @Nullable Read read;
    /** A head's own: what to do when the last reader leaves. */
    private @Nullable Runnable whenEmpty;

    private ReaderRing previous = this;
    private ReaderRing next = this;

    ReaderRing() {
        reader = null;
        read = null;
    }

    ReaderRing(ReaderRing head, LastingModifier reader, Read read) {
        this.reader = reader;
        this.read = read;
        previous = head.previous;
        next = head;
        previous.next = this;
        head.previous = this;
    }

    /** The ring under that key, which stays in the map for as long as it has readers. */
    public static <K> ReaderRing ringIn(Map<K, ReaderRing> rings, K key) {
        ReaderRing ring = rings.get(key);
        if (ring == null) {
            ring = new ReaderRing();
            ring.whenEmpty = () -> rings.remove(key);
            rings.put(key, ring);
        }
        return ring;
    }

    void leave() {
        previous.next = next;
        next.previous = previous;
        if (next.whenEmpty != null && !next.hasWatchers()) {
            next.whenEmpty.run();
        }
    }

    boolean hasWatchers() {
        return next.reader != null;
    }

    void forEach(Predicate<Read> which, Consumer<Node> action) {
        for (ReaderRing watch = next; watch.reader != null; watch = watch.next) {
            if (which.test(Objects.requireNonNull(watch.read))) {
                action.accept(watch.reader);
            }
        }
    }

    /** Has every reader's magnitude computed again. */
    public void invalidateAll() {
        forEach(read -> true, reader -> ((LastingModifier) reader).invalidate());
    }
}

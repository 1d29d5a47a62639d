package dev.cantrip.world.mirror;

import dev.cantrip.error.Internal;
import dev.cantrip.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * One part of what clients see of an entity. The server writes it each frame, and sends it if the bytes have changed.
 * A client reads a whole frame before it shows any of it, so that a bad frame leaves its world as it was.
 *
 * @param <T> the part as it is read, which never changes
 */
@Internal
public interface Facet<T> {
    /** An object that stays the same one for as long as the bytes would, or null if they must be written to tell. */
    default @Nullable Object version(Entity entity) {
        return null;
    }

    /** Writes nothing if the entity has no such part. */
    void write(Entity entity, boolean toOwner, Encoder out);

    /** Checks all that {@link #show} relies on, and changes nothing. */
    T read(Decoder in);

    /** Makes a mirror's entity read so, and queues events for the difference. It cannot fail. */
    void show(Entity entity, T state, Mirror mirror);

    /** A mirror's entity is being destroyed. */
    default void retire(Entity entity, Mirror mirror) {}
}

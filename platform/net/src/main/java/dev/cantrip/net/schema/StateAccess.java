package dev.cantrip.net.schema;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import org.jspecify.annotations.Nullable;

/** How the server reads one kind of state, and how a client shows it. */
public interface StateAccess<O> {
    String name();

    Codec<?> codec();

    /** Who is sent the fields that name no audience. */
    Replicate audience();

    /** Null if the owner has no such state. */
    @Nullable
    Object describe(O owner);

    void show(O owner, Object value, StateReader reader);

    /**
     * Is it shown as a save is loaded? Then a field that is not sent has a new state's value, and a destroyed entity's
     * state stays as it stood. Otherwise such a field is absent, as all of a destroyed entity's are.
     */
    default boolean isLoaded() {
        return false;
    }

    /** What a new state would give. It is asked only of one that {@link #isLoaded}. */
    default Object blank(O owner, StateReader reader) {
        throw new UnsupportedOperationException();
    }

    default boolean isVisibleWithEffects() {
        return false;
    }

    default boolean isPredicted() {
        return false;
    }

    /** Finishes a predicted state on a scratch copy of an entity. */
    default void complete(O copy, Entity real) {}
}

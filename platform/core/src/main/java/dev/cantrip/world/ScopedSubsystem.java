package dev.cantrip.world;

import dev.cantrip.store.Data;

/**
 * A feature that is created and disposed with a game, a world or a player. What it writes is part of every snapshot, hash
 * and save, and carries it across a reload, so it keeps no other state. It changes that state inside
 * {@link World#change}, which is how undo and the error rules hear of it.
 *
 * <p>A lasting modifier follows each subsystem that its calculation asks {@link SubsystemDefinition#of} for, and is
 * recomputed when what that subsystem writes has changed.
 */
public interface ScopedSubsystem {
    /** Plain data: numbers, text, booleans, lists and records. Equal states must write equal data. */
    default Data write(StateWriter writer) {
        return new Data();
    }

    /** Replaces all its state with what {@link #write} gave, or with its first state if the data is empty. */
    default void read(Data data, StateReader reader) {}

    /** While any subsystem says so, frames run. When this turns true, call {@link Frames#wake}. */
    default boolean needsFrames() {
        return false;
    }

    /** Runs in each frame for which it {@link #needsFrames}. It may act. The length is in seconds. */
    default void frame(double delta) {}

    /** Its player is leaving, and listeners can still hear from it. */
    default void leave() {}

    /** The world was reset, and its game or player lives on. */
    default void worldReset() {}

    /** Its scope has ended, or its definition was unloaded. It must not act on the world. */
    default void dispose() {}
}

package dev.cantrip.world;

import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import org.jspecify.annotations.Nullable;

/** All of a world's state at one moment, as plain data that names its rules. */
public final class Snapshot {
    private final Data data;

    @Internal
    public final @Nullable Object world;

    @Internal
    public final @Nullable Object rules;

    /** Why it must not be saved, since it could not be opened again. Its own world can still go back to it. */
    @Internal
    public final @Nullable String unreadable;

    @Internal
    public Snapshot(Data data, @Nullable Object world, @Nullable Object rules, @Nullable String unreadable) {
        this.unreadable = unreadable;
        this.data = data;
        this.world = world;
        this.rules = rules;
    }

    /** Data from elsewhere, such as a file. It is checked when it is restored. */
    public static Snapshot of(Data data) {
        return new Snapshot(data, null, null, null);
    }

    /** Not to be changed. */
    public Data data() {
        return data;
    }
}

package dev.cantrip.world;

import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import org.jspecify.annotations.Nullable;

/** One entity with all that it carries, as plain data that names its rules. See {@link World#importEntity}. */
public final class EntityExport {
    private final Data data;

    /** Why it must not be saved, since it could not be opened again. */
    @Internal
    public final @Nullable String unreadable;

    @Internal
    public EntityExport(Data data, @Nullable String unreadable) {
        this.data = data;
        this.unreadable = unreadable;
    }

    /** Data from elsewhere, such as a database. It is checked when it is imported. */
    public static EntityExport of(Data data) {
        return new EntityExport(data, null);
    }

    /** Not to be changed. */
    public Data data() {
        return data;
    }
}

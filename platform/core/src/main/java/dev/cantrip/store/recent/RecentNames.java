package dev.cantrip.store.recent;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Stands in front of a map, and remembers what it gave for the strings that were last looked up. Rules ask again and again with
 * the very same strings, and finding one here takes a fraction of a map's time. It may forget any of them.
 */
public final class RecentNames<V> {
    private static final int PLACES = 128;

    /** Each name, followed by its value. */
    private final @Nullable Object[] pairs = new Object[2 * PLACES];

    /** Null unless that very string was kept: an equal one is not found. */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // Only a V follows a name.
    public @Nullable V get(String name) {
        int place = placeOf(name);
        return pairs[place] == name ? (V) pairs[place + 1] : null;
    }

    /** Returns the value. */
    public V keep(String name, V value) {
        int place = placeOf(name);
        pairs[place] = name;
        pairs[place + 1] = value;
        return value;
    }

    public void clear() {
        Arrays.fill(pairs, null);
    }

    private static int placeOf(String name) {
        return 2 * (name.hashCode() & (PLACES - 1));
    }
}

package dev.cantrip.script.binding;

import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * The API objects of one context, by id.
 *
 * <p>Ids are a cache, so that an object which no script holds can be collected. Now and then all of them are dropped at once.
 * A script that uses an object after that asks for a new id. One that must stay the same object is meanwhile remembered weakly.
 */
final class Handles {
    private static final int LEAST_CAPACITY = 1024;

    private final SharedBuffer buffer;
    private final World world;
    private final List<Handle> byId = new ArrayList<>();
    private final Map<Object, List<Handle>> recent = new HashMap<>();
    private final Map<Object, WeakReference<List<Handle>>> older = new WeakHashMap<>();
    private long first;
    private boolean dropsSoon;

    Handles(SharedBuffer buffer, World world) {
        this.buffer = buffer;
        this.world = world;
    }

    Handle get(double id) {
        return byId.get((int) ((long) id - first));
    }

    boolean hasId(Handle handle) {
        return handle.id >= first;
    }

    long giveId(Handle handle) {
        handle.id = first + byId.size();
        byId.add(handle);
        if (handle.siblings != null) {
            recent.put(handle.target, handle.siblings);
        }
        dropsSoon |= handle.target instanceof Snapshot;
        return handle.id;
    }

    /** The handles of the objects that are always the same for that target. */
    List<Handle> of(Object target) {
        List<Handle> known = recent.get(target);
        if (known == null && !older.isEmpty()) {
            WeakReference<List<Handle>> remembered = older.get(target);
            known = remembered == null ? null : remembered.get();
        }
        return known == null ? List.of() : known;
    }

    /** Makes a handle that {@link #of} will find, once it has an id. */
    Handle remember(BoundType type, Object target) {
        List<Handle> known = of(target);
        List<Handle> siblings = known.isEmpty() ? new ArrayList<>(2) : known;
        Handle handle = new Handle(type, target);
        handle.siblings = siblings;
        siblings.add(handle);
        return handle;
    }

    /** Has the next {@link #dropIfMany} drop every id, however few there are. */
    void dropSoon() {
        dropsSoon = true;
    }

    /** Drops every id if there are many. No id may be on its way to or from a script. */
    void dropIfMany() {
        if (!dropsSoon && (byId.size() < LEAST_CAPACITY || byId.size() < 4 * world.entityCount())) {
            return;
        }
        recent.values().forEach(siblings -> {
            // The key must be the target that the handles hold, and not an equal one that may be collected first.
            older.remove(siblings.get(0).target);
            older.put(siblings.get(0).target, new WeakReference<>(siblings));
        });
        first += byId.size();
        byId.clear();
        recent.clear();
        dropsSoon = false;
        buffer.set(SharedBuffer.FIRST_ID, (double) first);
    }
}

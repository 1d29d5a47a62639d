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
 * The API objects that must stay the same object for as long as a script holds them, by their targets. Those in recent use
 * are held firmly, which is quick. Now and then they are let go, so that one which no script holds can be collected.
 */
final class Handles {
    private static final int LEAST_CAPACITY = 128;

    private final World world;
    private final Map<Object, List<Handle>> recent = new HashMap<>();
    private final Map<Object, WeakReference<List<Handle>>> older = new WeakHashMap<>();
    private boolean dropsSoon;

    Handles(World world) {
        this.world = world;
    }

    /** The handles of the objects that are always the same for that target. */
    List<Handle> of(Object target) {
        List<Handle> known = recent.get(target);
        if (known == null && !older.isEmpty()) {
            WeakReference<List<Handle>> remembered = older.get(target);
            known = remembered == null ? null : remembered.get();
            if (known != null) {
                hold(known);
            }
        }
        return known == null ? List.of() : known;
    }

    /** Has {@link #of} find a new handle, beside those that it has just given for the same target. */
    void remember(Handle handle, List<Handle> known) {
        List<Handle> siblings = known.isEmpty() ? new ArrayList<>(2) : known;
        handle.siblings = siblings;
        siblings.add(handle);
        hold(siblings);
    }

    private void hold(List<Handle> siblings) {
        // The key must be the target that the handles hold, and not an equal one that may be collected first.
        Object target = siblings.get(0).target;
        recent.put(target, siblings);
        dropsSoon |= target instanceof Snapshot || recent.size() > Math.max(LEAST_CAPACITY, 4 * world.entityCount());
    }

    /** Lets go, if there are many. */
    void dropIfMany() {
        if (dropsSoon) {
            drop();
        }
    }

    void drop() {
        recent.forEach((target, siblings) -> {
            older.remove(target);
            older.put(target, new WeakReference<>(siblings));
        });
        recent.clear();
        dropsSoon = false;
    }
}

package dev.cantrip.runtime.loading;

import dev.cantrip.script.Scripts;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps scripts open while they are in force, or an undo may go back to them. */
final class OpenScripts {
    private final IdentityHashMap<Scripts, Integer> users = new IdentityHashMap<>();

    void hold(@Nullable Scripts scripts) {
        if (scripts != null) {
            users.merge(scripts, 1, Integer::sum);
        }
    }

    /** Closes them if nothing else holds them. */
    void release(@Nullable Scripts scripts) {
        if (scripts != null && users.containsKey(scripts) && users.merge(scripts, -1, Integer::sum) == 0) {
            users.remove(scripts);
            scripts.close();
        }
    }

    void closeAll() {
        users.keySet().forEach(Scripts::close);
        users.clear();
    }
}

package dev.cantrip.world.parts;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.Entity;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds a living entity by the object that its host has given it. */
public final class HostObjects {
    private final Map<Object, Entity> entities = new HashMap<>();

    public @Nullable Entity find(Object object) {
        return entities.get(object);
    }

    /** Throws if another living entity has that object. */
    public void move(Entity entity, @Nullable Object from, @Nullable Object to) {
        Entity holder = to == null ? null : entities.putIfAbsent(to, entity);
        if (holder != null && !holder.equals(entity)) {
            throw new CantripException(holder.name() + " has that host object already.");
        }
        if (from != null && !from.equals(to)) {
            entities.remove(from, entity);
        }
    }

    /** A restore has brought the entity back. Returns the object that it may keep. */
    public @Nullable Object reclaim(Entity entity, Object object) {
        return entities.putIfAbsent(object, entity) == null ? object : null;
    }

    public void clear() {
        entities.clear();
    }
}

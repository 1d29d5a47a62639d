package dev.cantrip.gamedata;

import dev.cantrip.world.Entity;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys and values of one entity, or of the world. */
final class Store {
    private final Holder<?> holder;

    /** As they were last looked at: an entity in one may have been destroyed since. */
    private final Map<String, Value> values = new LinkedHashMap<>();

    Store(Holder<?> holder) {
        this.holder = holder;
    }

    Value get(String key) {
        Value stored = values.getOrDefault(key, Value.MISSING);
        Value value = stored.current();
        if (!value.equals(stored)) {
            put(key, value);
        }
        return value;
    }

    /** All of them, without the entities that have been destroyed. */
    Map<String, Value> current() {
        List.copyOf(values.keySet()).forEach(this::get);
        return Collections.unmodifiableMap(values);
    }

    void put(String key, Value value) {
        Value before = value.isMissing() ? values.remove(key) : values.put(key, value);
        if (before != null && !before.entities().isEmpty()) {
            mentions().remove(holder, key, before);
        }
        if (!value.entities().isEmpty() && !(holder.owner() instanceof Entity entity && !entity.exists())) {
            mentions().add(holder, key, value);
        }
    }

    void load(Map<String, Value> stored) {
        values.clear();
        stored.forEach(this::put);
    }

    /** Its entity is being destroyed. */
    void end() {
        values.forEach((key, value) -> mentions().remove(holder, key, value));
        mentions().destroyed((Entity) holder.owner());
    }

    private Mentions mentions() {
        return DataFeature.MENTIONS.of(holder.world());
    }
}

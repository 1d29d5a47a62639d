package dev.cantrip.gamedata;

import dev.cantrip.world.Entity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which keys hold each entity, so that the modifiers which follow them are recomputed when it is destroyed. */
final class Mentions {
    /** @param alone the entity is the key's whole value, so the key goes with it */
    private record Mention(Holder<?> holder, String key, boolean alone) {
        Mention(Holder<?> holder, String key, Value value) {
            this(holder, key, value.content() instanceof Entity);
        }
    }

    private final Map<Entity, Set<Mention>> byEntity = new HashMap<>();

    void add(Holder<?> holder, String key, Value value) {
        var mention = new Mention(holder, key, value);
        for (Entity entity : value.entities()) {
            // Only an entity that has a store says when it is destroyed. An empty store is not saved.
            var unused = DataFeature.OF_ENTITY.of(entity);
            byEntity.computeIfAbsent(entity, first -> new HashSet<>()).add(mention);
        }
    }

    void remove(Holder<?> holder, String key, Value value) {
        var mention = new Mention(holder, key, value);
        for (Entity entity : value.entities()) {
            // One that is being destroyed has yet to tell its mentions.
            if (entity.exists()) {
                byEntity.computeIfPresent(entity, (same, all) -> all.remove(mention) && all.isEmpty() ? null : all);
            }
        }
    }

    void destroyed(Entity entity) {
        Set<Mention> all = byEntity.remove(entity);
        if (all != null) {
            all.forEach(mention -> mention.holder.changed(mention.key, mention.alone));
        }
    }

    void clear() {
        byEntity.clear();
    }
}

package dev.cantrip.world.saving;

import dev.cantrip.store.Data;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Divides the stored record of an entity, a player or the world into what belongs to one plugin and the rest.
 *
 * @param names the plugin's, each as its kind, a space and its text
 * @param ages those of what goes with the plugin's own, such as the effects that its abilities hold
 */
record PluginParts(Set<String> names, Set<Long> ages) {
    /** The kind of name that an item goes by, and for a list of records the field that has it. */
    private record Place(String kind, String field) {}

    /** The lists and records of a save whose items go by a name. */
    private static final Map<String, Place> PLACES = Map.ofEntries(
            place("sets", "attributeSet"),
            place("base", "attributeSet"),
            place("current", "attributeSet"),
            place("tags", "tag"),
            place("effects.active", "effect"),
            place("procs.cooling", "effect"),
            place("delayedEffects.waiting", "effect"),
            place("abilities.granted", "ability"),
            place("abilities.running", "ability"),
            place("abilities.cooldowns", "ability"),
            place("abilities.sharedCooldowns", "tag"),
            place("machines.running", "machine"),
            place("machines.last", "machine"),
            Map.entry("subsystems.input.contexts", new Place("inputContext", "context")),
            Map.entry("subsystems.input.mappings", new Place("inputContext", "context")),
            Map.entry("subsystems.input.actions", new Place("inputAction", "action")),
            place("subsystems.input.remaps", "mapping"),
            place("subsystems", "subsystem"),
            place("gameSubsystems", "subsystem"),
            place("worldSubsystems", "subsystem"));

    private static Map.Entry<String, Place> place(String path, String kind) {
        return Map.entry(path, new Place(kind, kind));
    }

    Data taken(Data record) {
        return select(record, "", true);
    }

    Data left(Data record) {
        return select(record, "", false);
    }

    private Data select(Data record, String path, boolean owned) {
        Place place = PLACES.get(path);
        Data selected = emptyLike(record);
        for (int i = 0; i < record.size(); i++) {
            String key = record.key(i);
            String inner = path.isEmpty() ? key : path + "." + key;
            Object value = record.value(i);
            if (place != null && owns(place, key)) {
                if (owned) {
                    selected.put(key, value);
                }
            } else if (value instanceof List<?> list && PLACES.containsKey(inner)) {
                selected.putAny(
                        key,
                        list.stream()
                                .filter(item -> owns(PLACES.get(inner), item) == owned)
                                .toList());
            } else if (value instanceof Data child && leadsToAPlace(inner)) {
                selected.putAny(key, select(child, inner, owned));
            } else if (!owned) {
                selected.put(key, value);
            }
        }
        return selected;
    }

    private static boolean leadsToAPlace(String path) {
        return PLACES.keySet().stream().anyMatch(place -> (place + ".").startsWith(path + "."));
    }

    private boolean owns(Place place, @Nullable Object item) {
        if (item instanceof Data record) {
            return owns(place, record.get(place.field))
                    || (record.get("order") instanceof Number age && ages.contains(age.longValue()));
        }
        // An attribute is stored as its set's name, a dot and its own.
        return item instanceof String name
                && (names.contains(place.kind + " " + name)
                        || (place.kind.equals("attributeSet")
                                && (names.contains("attribute " + name)
                                        || names.contains(place.kind + " " + name.replaceFirst("\\.[^.]*$", "")))));
    }

    /** The record with what was taken from it put back. Where both have a value, the record's own counts. */
    static Data joined(Data record, Data taken) {
        Data joined = emptyLike(record);
        for (int i = 0; i < record.size(); i++) {
            Object value = record.value(i);
            Object more = taken.get(record.key(i));
            if (value instanceof Data own && more instanceof Data other) {
                value = joined(own, other);
            } else if (value instanceof List<?> own && more instanceof List<?> other) {
                value = Stream.concat(own.stream(), other.stream()).distinct().toList();
            }
            joined.put(record.key(i), value);
        }
        for (int i = 0; i < taken.size(); i++) {
            if (!record.has(taken.key(i))) {
                joined.put(taken.key(i), taken.value(i));
            }
        }
        return joined;
    }

    /** It stands for the same live object, and the same place in a file. */
    static Data emptyLike(Data record) {
        Data empty = new Data(record.size()).at(record.origin());
        Object handle = record.handle();
        return handle == null ? empty : empty.handle(handle);
    }
}

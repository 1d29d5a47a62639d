package dev.cantrip.world.disabling;

import dev.cantrip.store.Data;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Divides the stored record of an entity, a player or the world into what belongs to one plugin and the rest.
 *
 * @param names the names that the plugin defines, each as its kind, a space and its text
 * @param ages the ages of other things that go with the plugin, such as the effects that its abilities hold
 */
record PluginParts(Set<String> names, Set<Long> ages) {
    /** Where an entity or a player stores the state of features that are not built in. */
    static final String ADDED_STATE = "subsystems";

    /** The kind of name that identifies an item. For a list of records, also the field that holds that name. */
    private record Place(String kind, String field) {}

    /** The lists and records of a save whose items are identified by a name. */
    private static final Map<String, Place> PLACES = Map.ofEntries(
            place("sets", "attributeSet"),
            place("base", "attributeSet"),
            place("current", "attributeSet"),
            place("tags", "tag"),
            place("effects.active", "effect"),
            place("procs.cooling", "effect"),
            place("delayedEffects.waiting", "effect"),
            Map.entry("delayedEvents.waiting", new Place("tag", "event")),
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
        Data selected = Records.emptyLike(record);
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
}

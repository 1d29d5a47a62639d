package dev.cantrip.gamedata;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One owner's data as a save has it. What JSON or a save lacks is an object with the one key {@code $}: {@code "null"},
 * {@code "undefined"}, or an entity's place in {@code entities}. A key of the user's that starts with {@code $} gets another.
 */
record SavedData(@Nullable Data values, List<Entity> entities) {
    private static final String MARK = "$";

    static final Codec<Map<String, Value>> CODEC = Codecs.record(SavedData.class)
            .optional("values", Codecs.DATA)
            .optional("entities", Codecs.ENTITY.list())
            .convert(SavedData::of, (saved, reader) -> saved.read());

    private static SavedData of(Map<String, Value> all) {
        Map<Entity, Long> places = new LinkedHashMap<>();
        Data values = new Data(all.size());
        all.forEach((key, value) -> values.put(escape(key), write(value.content(), places)));
        return new SavedData(all.isEmpty() ? null : values, List.copyOf(places.keySet()));
    }

    private static Object write(@Nullable Object value, Map<Entity, Long> places) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> write(item, places)).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Data fields = new Data(map.size());
            map.forEach((key, field) -> fields.put(escape((String) key), write(field, places)));
            return fields;
        }
        if (value instanceof Entity entity) {
            places.putIfAbsent(entity, (long) places.size());
            return new Data(1).put(MARK, Objects.requireNonNull(places.get(entity)));
        }
        if (value == null || value.equals(GameData.NULL)) {
            return new Data(1).put(MARK, value == null ? "undefined" : "null");
        }
        return value;
    }

    private static String escape(String key) {
        return key.startsWith(MARK) ? MARK + key : key;
    }

    private Map<String, Value> read() {
        Map<String, Value> all = new LinkedHashMap<>();
        if (values != null) {
            fields(values)
                    .forEach((key, value) -> all.put(Copier.key(key), Copier.copy(value, () -> Names.quote(key))));
        }
        return all;
    }

    private @Nullable Object read(Object stored) {
        if (stored instanceof List<?> list) {
            return list.stream().map(this::read).toList();
        }
        if (stored instanceof Data data) {
            return data.size() == 1 && data.has(MARK) ? marked(data) : fields(data);
        }
        return stored;
    }

    private @Nullable Object marked(Data data) {
        Object mark = data.value(0);
        if (mark instanceof Number && !entities.isEmpty()) {
            return entities.get((int) data.whole(MARK, 0, entities.size() - 1L));
        }
        if (!mark.equals("null") && !mark.equals("undefined")) {
            throw new CantripException("'$' must be 'null', 'undefined' or a place in 'entities'.", data.origin());
        }
        return mark.equals("null") ? GameData.NULL : null;
    }

    private Map<String, @Nullable Object> fields(Data data) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int i = 0; i < data.size(); i++) {
            String key = data.key(i);
            if (key.startsWith(MARK) && !key.startsWith(MARK + MARK)) {
                throw new CantripException(
                        "the key " + Names.quote(key) + " must be written " + Names.quote(MARK + key) + ".",
                        data.origin());
            }
            fields.put(key.startsWith(MARK) ? key.substring(1) : key, read(data.value(i)));
        }
        return fields;
    }
}

package dev.cantrip.gamedata;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Trait;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game's own state, by key, on an entity or on the world.
 *
 * <p>A value is a {@code Number}, a {@code Boolean}, a {@code String}, {@link #NULL}, an {@link Entity}, or a {@code List} or a
 * {@code Map} by string of those. It is copied when it is set, and is read back unmodifiable, with each number a
 * {@code Double}. Java's null is a script's {@code undefined}: it is what a missing key and a destroyed entity read as.
 *
 * <p>A lasting modifier follows the keys that its calculation read. A client is not sent data, so reading it there is a mistake.
 */
public final class GameData {
    /** A script's {@code null}. */
    public static final Object NULL = Null.VALUE;

    private enum Null {
        VALUE;

        @Override
        public String toString() {
            return "null";
        }
    }

    private final Holder<?> holder;

    private GameData(Holder<?> holder) {
        this.holder = holder;
    }

    /** That of a destroyed entity reads as it last stood. */
    public static GameData of(View entity) {
        return new GameData(Holder.of(entity.entity()));
    }

    /** It lasts until the world is reset. */
    public static GameData of(World world) {
        return new GameData(Holder.of(world));
    }

    /** Data to spawn an entity with. Give it before any starting effect that reads it. */
    public static Trait with(Map<String, ?> values) {
        Map<String, Value> copies = new LinkedHashMap<>();
        values.forEach((key, value) -> copies.put(Copier.key(key), Copier.copy(value, () -> subject(key, "the data"))));
        return trait(copies);
    }

    static Trait trait(Map<String, Value> values) {
        return blueprint -> {
            values.values().forEach(value -> value.entities().forEach(blueprint.world()::checkOwn));
            blueprint.then(entity -> values.forEach(Holder.of(entity)::put));
        };
    }

    private static String subject(String key, Object data) {
        return Names.quote(key) + " of " + data;
    }

    /** Null if the key is missing. */
    public @Nullable Object get(String key) {
        return holder.get(key).content();
    }

    /** The number under that key, or the second argument if it is missing. Any other value is a mistake. */
    public double number(String key, double absent) {
        return find(key, Double.class, "a number").orElse(absent);
    }

    /** False if it is missing. */
    public boolean flag(String key) {
        return find(key, Boolean.class, "true or false").orElse(false);
    }

    public Optional<String> text(String key) {
        return find(key, String.class, "a string");
    }

    public Optional<Entity> entity(String key) {
        return find(key, Entity.class, "an entity");
    }

    /** Empty if it is missing. */
    public List<?> list(String key) {
        return find(key, List.class, "a list").orElse(List.of());
    }

    /** Empty if it is missing. */
    public Map<?, ?> map(String key) {
        return find(key, Map.class, "a map").orElse(Map.of());
    }

    private <T> Optional<T> find(String key, Class<T> type, String wanted) {
        Object value = get(key);
        if (value != null && !type.isInstance(value)) {
            throw new CantripException(subject(key, this) + " is " + DataText.of(value) + ", not " + wanted + ".");
        }
        return Optional.ofNullable(type.cast(value));
    }

    public boolean has(String key) {
        return get(key) != null;
    }

    /** In the order they were added. */
    public List<String> keys() {
        return holder.keys();
    }

    /** Stores a copy of the value. With null, it removes the key. */
    public void set(String key, @Nullable Object value) {
        holder.put(Copier.key(key), Copier.copy(value, () -> subject(key, this)));
    }

    public void remove(String key) {
        set(key, null);
    }

    @Override
    public String toString() {
        return holder.toString();
    }
}

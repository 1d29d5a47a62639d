package dev.cantrip.input;

import dev.cantrip.world.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One player's keys: what the last frame saw, and what has happened since. */
final class Keys {
    private static final Vec3 DOWN = new Vec3(1, 0, 0);
    private static final Comparator<Key> BY_NAME = Comparator.comparing(Key::name);

    /** None of these holds a zero. */
    private final Map<Key, Vec3> seen = new TreeMap<>(BY_NAME);
    /** Presses and releases alternate, so a button's queue is just how many wait. */
    private final Map<Key, Long> queued = new TreeMap<>(BY_NAME);
    /** Where a stick has been put, or how far the mouse has gone, for the next frame. */
    private final Map<Key, Vec3> moved = new TreeMap<>(BY_NAME);

    /** How many presses and releases of each button have ever left the queue. It is not stored. */
    private final Map<Key, Long> taken = new HashMap<>();

    /** A repeated press or release is ignored. */
    void set(Key button, boolean down) {
        boolean willBeDown = seen.containsKey(button) ^ (queued.getOrDefault(button, 0L) % 2 == 1);
        if (willBeDown != down) {
            queued.merge(button, 1L, Long::sum);
        }
    }

    long waiting(Key button) {
        return queued.getOrDefault(button, 0L);
    }

    long taken(Key button) {
        return taken.getOrDefault(button, 0L);
    }

    /** Where the axis would be put, without putting it there. */
    Vec3 after(Key axis, double x, double y) {
        Vec3 now = moved.getOrDefault(axis.state, Vec3.ZERO);
        Vec3 given = axis.component == 1 ? new Vec3(0, x, 0) : new Vec3(x, y, 0);
        if (axis.relative) {
            return now.plus(given);
        }
        return axis.equals(axis.state)
                ? given
                : axis.component == 0 ? new Vec3(x, now.y(), 0) : new Vec3(now.x(), x, 0);
    }

    void move(Key axis, Vec3 to) {
        moved.compute(axis.state, (key, old) -> to.isZero() ? null : to);
    }

    /** Takes one press or release of each button, and the axes. Returns the keys that have just left zero. */
    List<Key> sample() {
        Set<Key> before = Set.copyOf(seen.keySet());
        queued.keySet().forEach(button -> seen.compute(button, (key, value) -> value == null ? DOWN : null));
        queued.keySet().forEach(button -> taken.merge(button, 1L, Long::sum));
        queued.replaceAll((button, count) -> count - 1);
        queued.values().removeIf(count -> count == 0);
        seen.keySet().removeIf(key -> key.dimensions() > 0);
        seen.putAll(moved);
        moved.keySet().removeIf(key -> key.relative);
        return seen.keySet().stream().filter(key -> !before.contains(key)).toList();
    }

    /** As the last frame saw it. */
    Vec3 value(@Nullable Key key) {
        Vec3 value = key == null ? Vec3.ZERO : seen.getOrDefault(key.state, Vec3.ZERO);
        return key == null || key.equals(key.state)
                ? value
                : new Vec3(key.component == 0 ? value.x() : value.y(), 0, 0);
    }

    List<Key> held() {
        return List.copyOf(seen.keySet());
    }

    /** Would the next frame see anything else than the last? */
    boolean haveChanged() {
        return !queued.isEmpty()
                || moved.keySet().stream().anyMatch(key -> key.relative)
                || Stream.concat(seen.keySet().stream(), moved.keySet().stream())
                        .anyMatch(key -> key.dimensions() > 0 && !Objects.equals(seen.get(key), moved.get(key)));
    }

    void clear() {
        queued.forEach((button, count) -> taken.merge(button, count, Long::sum));
        seen.clear();
        queued.clear();
        moved.clear();
    }

    /** Null if there is nothing to store. */
    SavedInput.@Nullable SavedKeys save() {
        boolean blank = seen.isEmpty() && queued.isEmpty() && moved.isEmpty();
        return blank ? null : new SavedInput.SavedKeys(byName(seen), byName(queued), byName(moved));
    }

    private static <V> Map<String, V> byName(Map<Key, V> values) {
        Map<String, V> named = new LinkedHashMap<>();
        values.forEach((key, value) -> named.put(key.name(), value));
        return named;
    }

    void load(SavedInput.@Nullable SavedKeys saved) {
        clear();
        if (saved != null) {
            saved.seen().forEach((name, value) -> seen.put(Key.of(name), value));
            saved.queued().forEach((name, count) -> queued.put(Key.of(name), count));
            saved.moved().forEach((name, value) -> moved.put(Key.of(name), value));
            seen.values().removeIf(Vec3::isZero);
            moved.values().removeIf(Vec3::isZero);
        }
    }
}

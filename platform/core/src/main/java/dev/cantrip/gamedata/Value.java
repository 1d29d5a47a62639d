package dev.cantrip.gamedata;

import dev.cantrip.world.Entity;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one key holds: a checked copy, which never changes. It equals only itself, so scripts can remember it cheaply. */
final class Value {
    static final Value MISSING = new Value(null, List.of());

    private final @Nullable Object content;
    private final List<Entity> entities;

    Value(@Nullable Object content, List<Entity> entities) {
        this.content = content;
        this.entities = entities;
    }

    /** In the forms that {@link GameData} gives. */
    @Nullable
    Object content() {
        return content;
    }

    /** Those inside it, each once. */
    List<Entity> entities() {
        return entities;
    }

    boolean isMissing() {
        return content == null;
    }

    /** This, or a copy without the entities that have been destroyed since it was made. */
    Value current() {
        for (int i = 0; i < entities.size(); i++) {
            if (!entities.get(i).exists()) {
                return Copier.copy(content, () -> "the data");
            }
        }
        return this;
    }

    /** Would a script see no difference? The order of an object's keys is one. */
    boolean readsAs(Value other) {
        return same(content, other.content);
    }

    private static boolean same(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Map<?, ?> these && other instanceof Map<?, ?> those) {
            return List.copyOf(these.keySet()).equals(List.copyOf(those.keySet()))
                    && these.keySet().stream().allMatch(key -> same(these.get(key), those.get(key)));
        }
        if (one instanceof List<?> these && other instanceof List<?> those) {
            return these.size() == those.size()
                    && IntStream.range(0, these.size()).allMatch(i -> same(these.get(i), those.get(i)));
        }
        return Objects.equals(one, other);
    }
}

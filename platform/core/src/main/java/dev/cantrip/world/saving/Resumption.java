package dev.cantrip.world.saving;

import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.store.Data;
import dev.cantrip.world.Registry;
import dev.cantrip.world.parts.StoredForm;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Moves the times in state that was set aside, so that it goes on from where it stopped.
 *
 * @param passed how long it was aside, in the world's flicks
 * @param ownPassed the same in its entity's own time
 * @param ages gives each age that it holds the one that it is to have
 */
record Resumption(Registry registry, long passed, long ownPassed, LongUnaryOperator ages) {
    /** The fields of effects, abilities and machines that hold one of the entity's own times. */
    private static final Set<String> TIMES = Set.of(
            "appliedAt", "expiresAt", "ticksAt", "refillsAt", "startedAt", "commitsAt", "endsAt", "enteredAt", "dueAt");

    /** For what {@link PluginParts} took from one record. */
    Data of(Data taken) {
        return mapped(taken, (key, value) -> switch (key) {
            case "subsystems", "gameSubsystems", "worldSubsystems" -> mapped(taken.child(key), this::ofState);
            case "effects", "procs", "abilities", "machines" -> ofBuiltIn("", value, ownPassed);
            case "delayedEffects" -> ofBuiltIn("", value, passed);
            default -> value;
        });
    }

    private Object ofBuiltIn(String key, Object value, long by) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> ofBuiltIn(key, item, by)).toList();
        }
        if (value instanceof Data record && !key.equals("params")) {
            // What counts events holds how many are left, which time does not change.
            boolean counts = Boolean.TRUE.equals(record.get("clock")) || Boolean.TRUE.equals(record.get("counted"));
            return mapped(record, (field, inner) -> ofBuiltIn(field, inner, counts ? 0 : by));
        }
        if (value instanceof Long whole && key.equals("order")) {
            return ages.applyAsLong(whole);
        }
        return value instanceof Long whole && TIMES.contains(key) ? moved(whole, by) : value;
    }

    /** A plugin's fields may have any names, so its codec tells which are times. */
    private Object ofState(String name, Object stored) {
        Codec<?> codec = registry.declaredStates().stream()
                .filter(state -> state.key.name().equals(name))
                .flatMap(state -> Stream.ofNullable(state.storage))
                .<Codec<?>>map(storage -> StoredForm.innermost(storage.codec()))
                .findFirst()
                .orElse(null);
        if (codec == null || codec.equals(Codecs.DATA) || !(stored instanceof Data record)) {
            return stored;
        }
        return mapped(record, (key, value) -> {
            if (key.equals("timers")) {
                return ofBuiltIn(key, value, passed);
            }
            return of(codec instanceof RecordCodec<?> ? codecOf(key, codec) : codec, value);
        });
    }

    private Object of(@Nullable Codec<?> given, Object value) {
        Codec<?> codec = given == null ? null : StoredForm.innermost(given);
        if (codec instanceof Codec.ListOf<?> list && value instanceof List<?> items) {
            return items.stream().map(item -> of(list.item(), item)).toList();
        }
        if (codec != null && value instanceof Data record) {
            return mapped(record, (key, inner) -> of(codecOf(key, codec), inner));
        }
        if (codec instanceof Codec.Simple<?> simple && value instanceof Long whole) {
            return switch (simple.form()) {
                case AGE, OWN_AGE -> ages.applyAsLong(whole);
                case PAST, FUTURE -> moved(whole, passed);
                case ENTITY_PAST, ENTITY_FUTURE -> moved(whole, ownPassed);
                default -> whole;
            };
        }
        return value;
    }

    private static @Nullable Codec<?> codecOf(String key, Codec<?> holder) {
        if (holder instanceof RecordCodec<?> record) {
            return record.fields().stream()
                    .filter(field -> field.name().equals(key))
                    .<Codec<?>>map(RecordCodec.Field::codec)
                    .findFirst()
                    .orElse(null);
        }
        return holder instanceof Codec.ByName<?> map ? map.value() : null;
    }

    /** The clock goes back when the world is reset. */
    private static long moved(long time, long by) {
        return Math.max(0, time + by);
    }

    static Data mapped(Data record, BiFunction<String, Object, Object> change) {
        Data changed = new Data(record.size()).at(record.origin());
        for (int i = 0; i < record.size(); i++) {
            changed.put(record.key(i), change.apply(record.key(i), record.value(i)));
        }
        return changed;
    }
}

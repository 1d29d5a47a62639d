package dev.cantrip.world.disabling;

import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.store.Data;
import dev.cantrip.world.Registry;
import dev.cantrip.world.parts.StoredForm;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites the times, ages and entities' ids in state that was set aside, so that it goes on from where it stopped.
 *
 * @param passed how long it was aside, in the world's flicks
 * @param ownPassed the same in its entity's own time
 * @param ages gives the new age for each stored one
 * @param ids gives the new id for each stored id of an entity
 */
record Resumption(Registry registry, long passed, long ownPassed, LongUnaryOperator ages, LongUnaryOperator ids) {
    /** The fields of effects, abilities and machines that hold one of the entity's own times. */
    private static final Set<String> TIMES = Set.of(
            "appliedAt", "expiresAt", "ticksAt", "refillsAt", "startedAt", "commitsAt", "endsAt", "enteredAt", "dueAt");

    /** One that changes nothing, and adds each age and each id that it meets to those sets. */
    static Resumption listing(Registry registry, Set<Long> ages, Set<Long> ids) {
        return new Resumption(registry, 0, 0, adding(ages), adding(ids));
    }

    private static LongUnaryOperator adding(Set<Long> found) {
        return number -> {
            found.add(number);
            return number;
        };
    }

    /** For what {@link PluginParts} took from one record. */
    Data of(Data taken) {
        return Records.mapped(taken, (key, value) -> switch (key) {
            case "subsystems", "gameSubsystems", "worldSubsystems" -> Records.mapped(taken.child(key), this::ofState);
            case "effects", "procs", "abilities", "machines" -> ofBuiltIn("", value, ownPassed);
            case "delayedEffects", "delayedEvents" -> ofBuiltIn("", value, passed);
            default -> value;
        });
    }

    private Object ofBuiltIn(String key, Object value, long by) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> ofBuiltIn(key, item, by)).toList();
        }
        if (value instanceof Data params && key.equals("params")) {
            return Records.mapped(params, (name, param) -> ofParam(param));
        }
        if (value instanceof Data record && !key.equals("sourceTags")) {
            // A timer that counts events stores how many are left, which time does not change.
            boolean counts = Boolean.TRUE.equals(record.get("clock")) || Boolean.TRUE.equals(record.get("counted"));
            return Records.mapped(record, (field, inner) -> ofBuiltIn(field, inner, counts ? 0 : by));
        }
        if (key.equals("source") || key.equals("target")) {
            return ofId(value);
        }
        if (value instanceof Long whole && key.equals("order")) {
            return ages.applyAsLong(whole);
        }
        return value instanceof Long whole && TIMES.contains(key) ? moved(whole, by) : value;
    }

    private Object ofParam(Object value) {
        return value instanceof Data reference ? Records.mapped(reference, (key, id) -> ofId(id)) : value;
    }

    private Object ofId(Object value) {
        return value instanceof Number id ? ids.applyAsLong(id.longValue()) : value;
    }

    /** A plugin's fields may have any names, so its codec tells what each holds. */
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
        return Records.mapped(record, (key, value) -> {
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
        if (codec instanceof Codec.Simple<?> simple && simple.form() == Codec.Form.ENTITY) {
            return ofId(value);
        }
        if (codec instanceof Codec.Simple<?> simple && simple.form() == Codec.Form.PARAM) {
            return ofParam(value);
        }
        if (codec != null && value instanceof Data record) {
            return Records.mapped(record, (key, inner) -> of(codecOf(key, codec), inner));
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
                    .filter(field ->
                            field.name().equals(key) || field.formerNames().contains(key))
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
}

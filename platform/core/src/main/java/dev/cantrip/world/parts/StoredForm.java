package dev.cantrip.world.parts;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.store.Data;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a codec's values into the plain data of snapshots and saves, and back. */
public final class StoredForm {
    /** Where a state is stored whose codec does not give a record. */
    private static final String ONLY_FIELD = "value";

    private StoredForm() {}

    /** The codec without its conversions. */
    public static Codec<?> innermost(Codec<?> codec) {
        return codec instanceof Codec.Converted<?, ?> converted ? innermost(converted.stored()) : codec;
    }

    /** Throws if a record in it would lose a component. */
    static void check(Codec<?> codec) {
        Codec<?> inner = innermost(codec);
        if (inner instanceof RecordCodec<?> record) {
            record.checkComplete();
            record.fields().forEach(field -> check(field.codec()));
        } else if (inner instanceof Codec.ListOf<?> list) {
            check(list.item());
        } else if (inner instanceof Codec.ByName<?> map) {
            check(map.value());
        }
    }

    /** Throws if any of it that could be sent is plain data, which has no form on the wire. */
    public static void checkSendable(Codec<?> codec, String subject) {
        Codec<?> inner = innermost(codec);
        if (inner instanceof RecordCodec<?> record) {
            record.checkComplete();
            record.fields().stream()
                    .filter(field -> field.audience() != Replicate.NONE)
                    .forEach(field -> checkSendable(field.codec(), subject));
        } else if (inner instanceof Codec.ListOf<?> list) {
            checkSendable(list.item(), subject);
        } else if (inner instanceof Codec.ByName<?> map) {
            checkSendable(map.value(), subject);
        } else if (inner.equals(Codecs.DATA)) {
            throw new CantripException(
                    subject + " cannot be sent, since it holds Codecs.DATA: give that a codec of its own.");
        }
    }

    private static boolean givesRecord(Codec<?> codec) {
        Codec<?> inner = innermost(codec);
        return inner instanceof RecordCodec<?> || inner.equals(Codecs.DATA);
    }

    static <T> Data write(Codec<T> codec, T value, StateWriter writer) {
        if (givesRecord(codec)) {
            return (Data) plain(ONLY_FIELD, codec, value, writer);
        }
        Data data = new Data();
        put(data, ONLY_FIELD, codec, value, writer);
        return data;
    }

    /** Null if the value is dropped. */
    static <T> @Nullable T read(Codec<T> codec, Data data, StateReader reader) {
        Data holder = givesRecord(codec)
                ? new Data(1).at(data.origin()).put(ONLY_FIELD, data)
                : data.only(List.of(ONLY_FIELD));
        return get(holder, ONLY_FIELD, codec, reader);
    }

    private static void put(Data data, String key, Codec<?> codec, @Nullable Object value, StateWriter writer) {
        if (value == null) {
            throw new CantripException(Names.quote(key) + " is null, so its field must be optional.");
        }
        Object plain = plain(key, codec, value, writer);
        if (innermost(codec) instanceof Codec.Simple<?> simple
                && (simple.form() == Codec.Form.AGE || simple.form() == Codec.Form.OWN_AGE)) {
            writer.putAge(data, key, (Long) plain);
        } else {
            data.put(key, plain);
        }
    }

    private static Object plain(String key, Codec<?> codec, Object value, StateWriter writer) {
        if (codec instanceof Codec.Simple<?> simple) {
            return switch (simple.form()) {
                case NUMBER -> (Double) value + 0.0;
                case WHOLE -> noteRange(key, (Long) value, simple, writer);
                case ENTITY -> writer.id((Entity) value);
                case PARAM -> writer.param(value);
                case VECTOR -> ((Vec3) value).toList();
                default -> value;
            };
        }
        if (codec instanceof Codec.OneOf) {
            return value;
        }
        if (codec instanceof RecordCodec<?> record) {
            return fieldsOf(record, value, writer);
        }
        if (codec instanceof Codec.Converted<?, ?> converted) {
            return plain(key, converted.stored(), stored(converted, value), writer);
        }
        if (codec instanceof Codec.ListOf<?> list) {
            List<Object> items = new ArrayList<>();
            ((List<?>) value).forEach(item -> items.add(plain(key, list.item(), item, writer)));
            return items;
        }
        Data data = new Data();
        ((Map<?, ?>) value)
                .forEach((name, each) -> put(data, (String) name, ((Codec.ByName<?>) codec).value(), each, writer));
        return data;
    }

    /** A value out of range is written all the same, so that undo and a rollback still work. Only a save refuses it. */
    private static Long noteRange(String key, Long value, Codec.Simple<?> codec, StateWriter writer) {
        if (writer.unreadable == null && (value < codec.min() || value > codec.max())) {
            writer.unreadable = Names.quote(key) + " is " + value + ", but its codec allows only " + codec.min()
                    + " to " + codec.max() + ".";
        }
        return value;
    }

    @SuppressWarnings("unchecked") // A codec is given only values of its own type.
    private static <T> Object stored(Codec.Converted<T, ?> codec, Object value) {
        return codec.write().apply((T) value);
    }

    @SuppressWarnings("unchecked") // A codec is given only values of its own type.
    private static <R> Data fieldsOf(RecordCodec<R> codec, Object record, StateWriter writer) {
        Data data = new Data();
        for (RecordCodec.Field field : codec.fields()) {
            Object value = codec.get((R) record, field);
            if (field.required() || !codec.isAbsent(field, value)) {
                put(data, field.name(), field.codec(), value, writer);
            }
        }
        return data;
    }

    @SuppressWarnings("unchecked") // Each kind of codec gives its own type.
    private static <T> @Nullable T get(Data data, String key, Codec<T> codec, StateReader reader) {
        if (codec instanceof Codec.Simple<?> simple) {
            return (T) simple(data, key, simple, reader);
        }
        if (codec instanceof Codec.OneOf choice) {
            return (T) word(data, key, choice.words());
        }
        if (codec instanceof Codec.Converted<T, ?> converted) {
            return convert(data, key, converted, reader);
        }
        if (!data.has(key)) {
            throw new CantripException(Names.quote(key) + " is missing.", data.origin());
        }
        if (codec instanceof RecordCodec<T> record) {
            return record(data.child(key), record, reader);
        }
        return (T)
                (codec instanceof Codec.ListOf<?> list
                        ? list(data, key, list.item(), reader)
                        : byName(data.child(key), (Codec.ByName<?>) codec, reader));
    }

    private static String word(Data data, String key, List<String> words) {
        String word = data.text(key);
        if (!words.contains(word)) {
            throw new CantripException(
                    Names.quote(word) + " is not one of " + String.join(", ", words) + "."
                            + (Names.nearest(word, words).isPresent() ? Names.hint(word, words) : ""),
                    data.origin());
        }
        return word;
    }

    private static Object simple(Data data, String key, Codec.Simple<?> codec, StateReader reader) {
        return switch (codec.form()) {
            case NUMBER -> data.number(key) + 0.0;
            case WHOLE ->
                reader.isUnderSameRules()
                        ? data.whole(key, Long.MIN_VALUE, Long.MAX_VALUE)
                        : data.whole(key, codec.min(), codec.max());
            case FLAG -> data.flag(key);
            case TEXT -> data.text(key);
            case VECTOR -> Vec3.read(data, key);
            case ENTITY -> reader.entity(data, key);
            case PARAM -> reader.param(data, key);
            case AGE -> reader.age(data, key);
            case OWN_AGE -> reader.ownAge(data, key);
            case PAST -> reader.past(data, key);
            case FUTURE -> reader.due(data, key);
            case ENTITY_PAST -> data.whole(key, 0, reader.entityNow());
            case ENTITY_FUTURE -> data.whole(key, reader.entityNow(), Flicks.LONGEST);
            case SPAN -> data.whole(key, Flicks.SHORTEST, Flicks.LONGEST);
            case DATA -> data.child(key);
        };
    }

    private static <T, S> @Nullable T convert(Data data, String key, Codec.Converted<T, S> codec, StateReader reader) {
        S stored = get(data, key, codec.stored(), reader);
        try {
            return stored == null ? null : codec.read().apply(stored, reader);
        } catch (CantripException e) {
            throw e.at(data.get(key) instanceof Data own ? own.origin() : data.origin());
        }
    }

    private static List<Object> list(Data data, String key, Codec<?> item, StateReader reader) {
        Codec<?> inner = innermost(item);
        List<?> stored = inner instanceof RecordCodec<?>
                ? data.children(key)
                : inner.equals(Codecs.TEXT) || inner instanceof Codec.OneOf
                        ? data.texts(key)
                        : data.list(key, Object.class, "a list");
        List<Object> items = new ArrayList<>(stored.size());
        for (Object each : stored) {
            Object value = get(new Data(1).at(data.origin()).put(key, each), key, item, reader);
            if (value != null) {
                items.add(value);
            }
        }
        return items;
    }

    private static Map<String, Object> byName(Data stored, Codec.ByName<?> codec, StateReader reader) {
        NameKind kind = codec.keys();
        Data data = kind == null ? stored : reader.migration().withCurrentKeys(kind, null, stored);
        Map<String, Object> values = new LinkedHashMap<>();
        for (int i = 0; i < data.size(); i++) {
            // A record of its own, since finding a key in a large one takes a search.
            Data one = new Data(1).at(data.origin()).put(data.key(i), data.value(i));
            Object value = get(one, data.key(i), codec.value(), reader);
            if (value != null) {
                values.put(data.key(i), value);
            }
        }
        return values;
    }

    private static <R> @Nullable R record(Data data, RecordCodec<R> codec, StateReader reader) {
        if (!reader.isUnderSameRules()) {
            checkKnown(data, codec);
        }
        List<RecordCodec.Field> fields = codec.fields();
        @Nullable Object[] values = new Object[fields.size()];
        codec.checkComplete();
        for (RecordCodec.Field field : fields) {
            String key = storedName(data, field);
            boolean stored = field.required() || data.has(key);
            Object value = stored ? get(data, key, field.codec(), reader) : null;
            if (value == null && stored && field.required()) {
                return null;
            }
            values[field.index()] = value != null ? value : codec.absent(field);
        }
        return codec.make(field -> values[field.index()]);
    }

    private static String storedName(Data data, RecordCodec.Field field) {
        return field.formerNames().isEmpty() || data.has(field.name())
                ? field.name()
                : field.formerNames().stream().filter(data::has).findFirst().orElse(field.name());
    }

    private static void checkKnown(Data data, RecordCodec<?> codec) {
        try {
            data.only(codec.knownNames());
        } catch (CantripException unknown) {
            throw new CantripException(
                    unknown.sentence()
                            + " If the field was renamed or removed, its codec must say formerly() or retired().",
                    unknown.origin());
        }
    }
}

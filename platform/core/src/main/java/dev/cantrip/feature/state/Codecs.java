package dev.cantrip.feature.state;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.store.NameKind;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Params;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The codecs that others are made of. Times and spans are in {@link Flicks}. */
public final class Codecs {
    /** A finite number. */
    public static final Codec<Double> NUMBER = simple(Codec.Form.NUMBER);

    public static final Codec<Boolean> FLAG = simple(Codec.Form.FLAG);
    public static final Codec<String> TEXT = simple(Codec.Form.TEXT);
    public static final Codec<Vec3> VECTOR = simple(Codec.Form.VECTOR);

    /** It may have been destroyed. */
    public static final Codec<Entity> ENTITY = simple(Codec.Form.ENTITY);

    /** The {@linkplain World#nextAge age} of something that is stored elsewhere. It must be a record's field. */
    public static final Codec<Long> AGE = simple(Codec.Form.AGE);

    /** The {@linkplain World#nextAge age} of the thing being stored. It must be a record's field. */
    public static final Codec<Long> OWN_AGE = simple(Codec.Form.OWN_AGE);

    /** A time no later than now. */
    public static final Codec<Long> PAST = simple(Codec.Form.PAST);

    /** A time no earlier than now. For one that may be never, use an optional field. */
    public static final Codec<Long> FUTURE = simple(Codec.Form.FUTURE);

    /** Like {@link #PAST}, in the {@linkplain Entity#now own time} of the entity that has the state. */
    public static final Codec<Long> ENTITY_PAST = simple(Codec.Form.ENTITY_PAST);

    /** Like {@link #FUTURE}, in that time. */
    public static final Codec<Long> ENTITY_FUTURE = simple(Codec.Form.ENTITY_FUTURE);

    /** A period or a duration. */
    public static final Codec<Long> SPAN = simple(Codec.Form.SPAN);

    /** Any plain data, which its owner checks as it loads it. It cannot be sent to clients. */
    public static final Codec<Data> DATA = simple(Codec.Form.DATA);

    /** A declared tag. It follows renames, and is dropped if the rules have retired it. */
    public static final Codec<Tag> TAG = TEXT.convert(Tag::name, (name, reader) -> reader.tag(name));

    /** A param's {@linkplain Params#value value}. In a client's request it can only be a number. */
    public static final Codec<Object> PARAM = simple(Codec.Form.PARAM);

    /** Params that belong to no rule. For a rule's own, see {@link StateReader#params(Kind, String, Map)}. */
    public static final Codec<Params> PARAMS =
            PARAM.byName(NameKind.PARAM).convert(Params::toValues, (values, reader) -> Params.ofValues(values));

    private record Pair<K, V>(K key, V value) {}

    private Codecs() {}

    private static <T> Codec<T> simple(Codec.Form form) {
        return new Codec.Simple<>(form, 0, 0);
    }

    public static Codec<Long> whole(long min, long max) {
        return new Codec.Simple<>(Codec.Form.WHOLE, min, max);
    }

    public static Codec<Integer> integer(int min, int max) {
        return whole(min, max).convert(Integer::longValue, (value, reader) -> value.intValue());
    }

    /** A constant of an enum, stored as scripts spell it. */
    public static <E extends Enum<E>> Codec<E> choice(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        List<String> words = constants.stream().map(Names::word).toList();
        return new Codec.OneOf(words)
                .convert(
                        constant -> words.get(constants.indexOf(constant)),
                        (word, reader) -> constants.get(words.indexOf(word)));
    }

    /** A rule, stored by name. It follows reloads and renames, and is dropped if the rules have retired it. */
    public static <T extends Definition> Codec<T> rule(Kind<T> kind) {
        return TEXT.convert(Definition::name, (name, reader) -> reader.rule(kind, name));
    }

    /** Starts the codec of a record. Give it a field for each component. */
    public static <R extends Record> RecordCodec<R> record(Class<R> type) {
        return RecordCodec.of(type);
    }

    /** A map, in its own order, stored as a list of records with those two fields. */
    @SuppressWarnings("unchecked") // A class literal cannot carry type arguments.
    public static <K, V> Codec<Map<K, V>> map(String keyField, Codec<K> keys, String valueField, Codec<V> values) {
        return record((Class<Pair<K, V>>) (Class<?>) Pair.class)
                .field("key", keys)
                .storedAs(keyField)
                .field("value", values)
                .storedAs(valueField)
                .list()
                .convert(
                        map -> map.entrySet().stream()
                                .map(each -> new Pair<>(each.getKey(), each.getValue()))
                                .toList(),
                        (pairs, reader) -> toMap(pairs, keyField));
    }

    private static <K, V> Map<K, V> toMap(List<Pair<K, V>> pairs, String keyField) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Pair<K, V> pair : pairs) {
            if (map.put(pair.key, pair.value) != null) {
                throw new CantripException("the " + keyField + " " + pair.key + " is listed twice.");
            }
        }
        return map;
    }
}

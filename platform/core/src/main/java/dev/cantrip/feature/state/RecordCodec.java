package dev.cantrip.feature.state;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The codec of a Java record, with a field for each of its components. Each method gives a changed copy.
 *
 * <pre>{@code
 * record Purse(double gold, List<String> keys) {}
 *
 * Codecs.record(Purse.class)
 *         .field("gold", Codecs.NUMBER).sentTo(Replicate.OWNER)
 *         .optional("keys", Codecs.TEXT.list());
 * }</pre>
 */
public final class RecordCodec<R> implements Codec<R> {
    /**
     * One field.
     *
     * @param index the place of its component in the record
     * @param absent what an optional field, or one that a client is not sent, reads as. See {@link RecordCodec#absent}
     * @param audience who is sent it, or null for whoever is sent the record that it is in
     */
    public record Field(
            String name,
            int index,
            Codec<?> codec,
            boolean required,
            @Nullable Object absent,
            @Nullable Replicate audience,
            boolean immutable,
            List<String> formerNames) {
        private Field with(String storedAs, @Nullable Replicate sentTo, boolean isImmutable, List<String> formerly) {
            return new Field(storedAs, index, codec, required, absent, sentTo, isImmutable, formerly);
        }
    }

    private final RecordAccess<R> access;
    private final List<Field> fields;
    private final List<String> retired;

    private RecordCodec(RecordAccess<R> access, List<Field> fields, List<String> retired) {
        this.access = access;
        this.fields = fields;
        this.retired = retired;
    }

    static <R> RecordCodec<R> of(Class<R> type) {
        return new RecordCodec<>(new RecordAccess<>(type), List.of(), List.of());
    }

    /** A component that is always stored. Data without it is refused. */
    public RecordCodec<R> field(String component, Codec<?> codec) {
        return add(component, codec, true, null);
    }

    /** A component that is left out while it is null, empty, false or 0, and that reads so when it is absent. */
    public RecordCodec<R> optional(String component, Codec<?> codec) {
        return add(component, codec, false, null);
    }

    /** A component that is left out while it has this value, and that reads so when it is absent. */
    public <V> RecordCodec<R> optional(String component, Codec<V> codec, V absent) {
        return add(component, codec, false, absent);
    }

    private RecordCodec<R> add(String component, Codec<?> codec, boolean required, @Nullable Object absent) {
        List<Field> next = new ArrayList<>(fields);
        next.add(new Field(component, access.indexOf(component), codec, required, absent, null, false, List.of()));
        return new RecordCodec<>(access, next, retired);
    }

    /**
     * Says which clients are sent the last field. By default a field of a state's own record stays on the server, and a field
     * of a record inside it goes wherever that record does. The owner is the client whose player has the state, or possesses
     * the entity that has it.
     */
    public RecordCodec<R> sentTo(Replicate audience) {
        return changeLast(last -> last.with(last.name, audience, last.immutable, last.formerNames));
    }

    /** The last field's values never change inside, so a server need not encode the same object again to compare it. */
    public RecordCodec<R> immutable() {
        return changeLast(last -> last.with(last.name, last.audience, true, last.formerNames));
    }

    /** Stores the last field under another name than its component's. */
    public RecordCodec<R> storedAs(String name) {
        return changeLast(last -> last.with(name, last.audience, last.immutable, last.formerNames));
    }

    /** An earlier version stored the last field under these names. */
    public RecordCodec<R> formerly(String... names) {
        return changeLast(last -> last.with(last.name, last.audience, last.immutable, List.of(names)));
    }

    /** An earlier version stored these fields, which may be dropped. Data with any other unknown field is refused. */
    public RecordCodec<R> retired(String... names) {
        return new RecordCodec<>(
                access,
                fields,
                Stream.concat(retired.stream(), Stream.of(names)).toList());
    }

    private RecordCodec<R> changeLast(UnaryOperator<Field> change) {
        if (fields.isEmpty()) {
            throw new CantripException("The codec of " + access + " has no field yet.");
        }
        List<Field> next = new ArrayList<>(fields);
        next.set(next.size() - 1, change.apply(next.get(next.size() - 1)));
        return new RecordCodec<>(access, next, retired);
    }

    /** In the order they are stored. */
    public List<Field> fields() {
        return Collections.unmodifiableList(fields);
    }

    /** Every name that stored data may have. */
    public List<String> knownNames() {
        return Stream.concat(
                        fields.stream()
                                .flatMap(field -> Stream.concat(Stream.of(field.name), field.formerNames.stream())),
                        retired.stream())
                .toList();
    }

    public @Nullable Object get(R record, Field field) {
        return access.get(record, field.index);
    }

    /** What a field reads as when it is not there: its own default, or else null, false, 0 or a new, empty collection. */
    public @Nullable Object absent(Field field) {
        return field.absent != null ? field.absent : access.emptyValue(field.index);
    }

    /** Is that the value for which an optional field is left out? */
    public boolean isAbsent(Field field, @Nullable Object value) {
        return value == null || (field.absent != null ? field.absent.equals(value) : RecordAccess.isEmpty(value));
    }

    /** Makes a record from a value for each field, which the function gives in the order of {@link #fields}. */
    public R make(Function<Field, @Nullable Object> values) {
        checkComplete();
        @Nullable Object[] components = new Object[fields.size()];
        for (Field field : fields) {
            components[field.index] = values.apply(field);
        }
        return access.make(components);
    }

    /** Throws unless each component has a field, since one that had none would be lost. */
    public void checkComplete() {
        if (fields.size() != access.size()) {
            String lacking = IntStream.range(0, access.size())
                    .filter(index -> fields.stream().noneMatch(field -> field.index == index))
                    .mapToObj(index -> ", and has none for " + Names.quote(access.nameOf(index)))
                    .findFirst()
                    .orElse("");
            throw new CantripException(
                    "The codec of " + access + " needs one field for each of its components" + lacking + ".");
        }
    }
}

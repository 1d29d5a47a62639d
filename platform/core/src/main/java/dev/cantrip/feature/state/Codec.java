package dev.cantrip.feature.state;

import dev.cantrip.store.NameKind;
import dev.cantrip.world.StateReader;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The stored form of a value. One codec serves snapshots, hashes, saves, reloads, {@code :show} and the network.
 * {@link Codecs} makes them. The kinds below are for code that walks one.
 */
public sealed interface Codec<T>
        permits Codec.Simple, Codec.OneOf, Codec.ListOf, Codec.ByName, Codec.Converted, RecordCodec {
    /** The forms of a value that has no parts. */
    enum Form {
        NUMBER,
        WHOLE,
        FLAG,
        TEXT,
        VECTOR,
        ENTITY,
        /** A number, a flag, a text or an entity. In a client's request it can only be a number. */
        PARAM,
        /** The age of something that is stored elsewhere. */
        AGE,
        /** The age of the thing being stored, which nothing else has. */
        OWN_AGE,
        PAST,
        FUTURE,
        ENTITY_PAST,
        ENTITY_FUTURE,
        SPAN,
        /** Any plain data. It cannot be sent to clients. */
        DATA
    }

    /** A value that has no parts. The bounds are those of a whole number. */
    record Simple<T>(Form form, long min, long max) implements Codec<T> {}

    /** One of a few words. It is stored as the word, and sent as its place among them. */
    record OneOf(List<String> words) implements Codec<String> {}

    /** A list. */
    record ListOf<T>(Codec<T> item) implements Codec<List<T>> {}

    /**
     * A map from names, in its own order.
     *
     * @param keys the kind of name that they are, if they are to follow renames
     */
    record ByName<T>(Codec<T> value, @Nullable NameKind keys) implements Codec<Map<String, T>> {}

    /** A value that is stored as another. See {@link #convert}. */
    record Converted<T, S>(Codec<S> stored, Function<T, S> write, BiFunction<S, StateReader, @Nullable T> read)
            implements Codec<T> {}

    default Codec<List<T>> list() {
        return new ListOf<>(this);
    }

    default Codec<Map<String, T>> byName() {
        return new ByName<>(this, null);
    }

    /** A map whose keys are names of that kind, and follow their renames. */
    default Codec<Map<String, T>> byName(NameKind keys) {
        return new ByName<>(this, keys);
    }

    /**
     * A codec for another type, which is stored as this one.
     *
     * @param read may throw to refuse the data. If it gives null, the value is dropped: a list or a map leaves it out, an
     *     optional field reads as absent, and a record that needs it is dropped in turn
     */
    default <U> Codec<U> convert(Function<U, T> write, BiFunction<T, StateReader, @Nullable U> read) {
        return new Converted<>(this, write, read);
    }

    /** Refuses the data that the check throws for. Nothing has been loaded by then. */
    default Codec<T> checked(BiConsumer<T, StateReader> check) {
        return convert(value -> value, (value, reader) -> {
            // A world's own snapshot is put back as it was, so that undo and a rollback cannot fail half way.
            if (!reader.isUnderSameRules()) {
                check.accept(value, reader);
            }
            return value;
        });
    }
}

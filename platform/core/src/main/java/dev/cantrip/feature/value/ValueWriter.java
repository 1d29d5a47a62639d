package dev.cantrip.feature.value;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.member.Call;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes the values that a script is to be given. */
public interface ValueWriter {
    /** Writes undefined. */
    void nothing();

    /** Writes null. A writer that has no such value writes undefined. */
    default void nullValue() {
        nothing();
    }

    void number(double value);

    void bool(boolean value);

    void text(String value);

    /** Begins an array. Exactly that many values must follow. */
    void list(int size);

    /** Begins a plain object. Exactly that many fields must follow, each a {@link #text} and then a value. */
    void fields(int count);

    /**
     * Writes one value whose arrays and plain objects cannot be changed, at any depth.
     *
     * @param identity stands for the value, by {@code equals}. A script that still holds the value is given the same one again
     * @param mistake the sentence that an attempt to change it throws
     */
    default void frozen(Object identity, Supplier<String> mistake, Consumer<ValueWriter> value) {
        value.accept(this);
    }

    <T> void object(ObjectType<T> type, T target);

    /** Writes a function, whose calls go to that code. */
    void function(String name, Consumer<Call> code);

    /** Writes a value that scripts have no form for. Only a patch can be given one, to hold and to give back. */
    default <T> void opaque(ValueType<T> type, T value) {
        throw new CantripException("The type " + type.typing() + " does not say how to give it to a script.");
    }

    /** Gives back a value that came from a script. Another context of the game is given a copy. */
    void argument(Argument value);
}

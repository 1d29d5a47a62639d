package dev.cantrip.feature.value;

/** Takes the values that a script is to be given. */
public interface ValueWriter {
    /** Writes undefined. */
    void nothing();

    void number(double value);

    void bool(boolean value);

    void text(String value);

    /** Begins an array. Exactly that many values must follow. */
    void list(int size);

    /** Begins a plain object. Exactly that many fields must follow, each a {@link #text} and then a value. */
    void fields(int count);

    <T> void object(ObjectType<T> type, T target);

    /** Gives back a value that came from the same script. */
    void argument(Argument value);
}

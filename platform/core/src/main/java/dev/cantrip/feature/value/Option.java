package dev.cantrip.feature.value;

import org.jspecify.annotations.Nullable;

/**
 * One option of a rule, of {@code spawn}, or of any other object of options. It is a constant, by which Java code sets and
 * gets the value.
 */
public final class Option<T> {
    private final String name;
    private final ValueType<T> type;
    private final String sentence;
    private final boolean required;
    private final @Nullable T fallback;

    private Option(String name, ValueType<T> type, String sentence, boolean required, @Nullable T fallback) {
        this.name = name;
        this.type = type;
        this.sentence = sentence;
        this.required = required;
        this.fallback = fallback;
    }

    /** One that may be left out. The sentence is what editors and {@code :help} show. */
    public static <T> Option<T> of(String name, ValueType<T> type, String sentence) {
        return new Option<>(name, type, sentence, false, null);
    }

    public static <T> Option<T> required(String name, ValueType<T> type, String sentence) {
        return new Option<>(name, type, sentence, true, null);
    }

    /** The same option, with a value for when it is left out. */
    public Option<T> orElse(T absent) {
        return new Option<>(name, type, sentence, false, absent);
    }

    public String name() {
        return name;
    }

    public ValueType<T> type() {
        return type;
    }

    public String sentence() {
        return sentence;
    }

    public boolean isRequired() {
        return required;
    }

    @Nullable
    T fallback() {
        return fallback;
    }

    @Override
    public String toString() {
        return name;
    }
}

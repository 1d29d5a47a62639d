package dev.cantrip.feature.value;

import dev.cantrip.world.References;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One option of a rule, of {@code spawn}, or of any other object of options. It is a constant, by which Java code sets
 * and gets the value.
 */
public final class Option<T> {

    private final String name;
    private final Supplier<ValueType<T>> makeType;
    private final String sentence;
    private final boolean required;
    private final @Nullable T fallback;
    private final @Nullable BiConsumer<T, References> referrer;
    private volatile @Nullable ValueType<T> type;

    private Option(
            String name,
            Supplier<ValueType<T>> makeType,
            String sentence,
            boolean required,
            @Nullable T fallback,
            @Nullable BiConsumer<T, References> referrer) {
        this.name = name;
        this.makeType = makeType;
        this.sentence = sentence;
        this.required = required;
        this.fallback = fallback;
        this.referrer = referrer;
    }

    /** One that may be left out. The sentence is what editors and {@code :help} show. */
    public static <T> Option<T> of(String name, ValueType<T> type, String sentence) {
        return new Option<>(name, () -> type, sentence, false, null, null);
    }

    public static <T> Option<T> required(String name, ValueType<T> type, String sentence) {
        return new Option<>(name, () -> type, sentence, true, null, null);
    }

    /**
     * One that may be left out, and whose type is not made until a script or the prompt needs it. A game that has only
     * rules in Java then starts sooner.
     *
     * @param references takes the place of the type's {@link ValueType#references}, which every game needs
     */
    public static <T> Option<T> lazy(
            String name, Supplier<ValueType<T>> type, BiConsumer<T, References> references, String sentence) {
        return new Option<>(name, type, sentence, false, null, references);
    }

    /** The same, for a value that names no tag, attribute or rule. */
    public static <T> Option<T> lazy(String name, Supplier<ValueType<T>> type, String sentence) {
        return lazy(name, type, (value, references) -> {}, sentence);
    }

    /** The same option, with a value for when it is left out. */
    public Option<T> orElse(T absent) {
        return new Option<>(name, makeType, sentence, false, absent, referrer);
    }

    public String name() {
        return name;
    }

    public ValueType<T> type() {
        ValueType<T> made = type;
        if (made == null) {
            made = makeType.get();
            type = made;
        }
        return made;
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

    void references(T value, References references) {
        if (referrer == null) {
            type().references(value, references);
        } else {
            referrer.accept(value, references);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}

package dev.cantrip.feature.value;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.References;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The options that were given, each with its value. It never changes. */
public final class OptionValues {
    public static final OptionValues NONE = new OptionValues(new Object[0]);

    /** An option, then its value, and so on. */
    private final Object[] pairs;

    private OptionValues(Object[] pairs) {
        this.pairs = pairs;
    }

    /** These, with that option set or replaced. */
    public <T> OptionValues with(Option<T> option, T value) {
        int found = indexOf(option);
        Object[] next = Arrays.copyOf(pairs, pairs.length + (found < 0 ? 2 : 0));
        int at = found < 0 ? pairs.length : found;
        next[at] = option;
        next[at + 1] = value != null
                ? value
                : Callbacks.given(option.name().isEmpty() ? "A value" : "'" + option.name() + "'", value);
        return new OptionValues(next);
    }

    /** The same, unless the value is null. */
    public <T> OptionValues withAny(Option<T> option, @Nullable T value) {
        return value == null ? this : with(option, value);
    }

    public boolean has(Option<?> option) {
        return indexOf(option) >= 0;
    }

    public boolean hasAny(List<Option<?>> options) {
        for (int i = 0; i < options.size(); i++) {
            if (has(options.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** The value that was given, or else the option's own default. It is a mistake if there is neither. */
    public <T> T get(Option<T> option) {
        T value = orNull(option);
        if (value == null) {
            throw new CantripException("The option " + Names.quote(option.name()) + " is missing.");
        }
        return value;
    }

    /** The value that was given, or else the option's own default, if it has one. */
    @SuppressWarnings("unchecked") // Each option is stored beside a value of its type.
    public <T> @Nullable T orNull(Option<T> option) {
        int at = indexOf(option);
        return at < 0 ? option.fallback() : (T) pairs[at + 1];
    }

    public <T> Optional<T> find(Option<T> option) {
        return Optional.ofNullable(orNull(option));
    }

    /** The value of the option that scripts call so, if it was given. It is a mistake if it is of another class. */
    public <T> Optional<T> find(String name, Class<T> type) {
        return named(name).map(this::get).map(value -> {
            if (!type.isInstance(value)) {
                throw new CantripException(
                        "The option " + Names.quote(name) + " is not " + Names.withArticle(type.getSimpleName()) + ".");
            }
            return type.cast(value);
        });
    }

    private Optional<Option<?>> named(String name) {
        return given().stream().filter(option -> option.name().equals(name)).findFirst();
    }

    /** These, less the option that scripts call so. */
    public OptionValues without(String name) {
        int at = named(name).map(this::indexOf).orElse(-1);
        return new OptionValues(IntStream.range(0, pairs.length)
                .filter(i -> at < 0 || (i != at && i != at + 1))
                .mapToObj(i -> pairs[i])
                .toArray());
    }

    /** Writes an option's value, or undefined if it was not given. */
    public <T> void write(Option<T> option, ValueWriter out) {
        option.type().write(has(option) ? get(option) : null, out);
    }

    /** An immutable value, changed by that option if it was given. */
    public <S, T> S refine(S subject, Option<T> option, BiFunction<S, T, S> change) {
        return has(option) ? change.apply(subject, get(option)) : subject;
    }

    /** Those that were given, in the order they were. */
    public List<Option<?>> given() {
        return IntStream.range(0, pairs.length / 2)
                .<Option<?>>mapToObj(i -> (Option<?>) pairs[2 * i])
                .toList();
    }

    /** Each of these options that was given, in words. One that is at its default, or has no words, is left out. */
    public Map<String, String> describe(List<Option<?>> options) {
        Map<String, String> words = new LinkedHashMap<>();
        options.stream().filter(this::has).forEach(option -> words.put(option.name(), describe(option)));
        words.values().removeIf(String::isEmpty);
        return words;
    }

    private <T> String describe(Option<T> option) {
        return get(option).equals(option.fallback()) ? "" : option.type().describe(get(option));
    }

    /** Names every tag, attribute and rule in the values. */
    public void references(References references) {
        references(references, List.of());
    }

    /** The same, beginning with those of these options, in this order. */
    public void references(References references, List<Option<?>> first) {
        for (Option<?> option : first) {
            if (has(option)) {
                references(option, references);
            }
        }
        for (int i = 0; i < pairs.length; i += 2) {
            if (!first.contains((Option<?>) pairs[i])) {
                references((Option<?>) pairs[i], references);
            }
        }
    }

    private <T> void references(Option<T> option, References references) {
        option.references(get(option), references);
    }

    private int indexOf(Option<?> option) {
        for (int i = 0; i < pairs.length; i += 2) {
            if (option.equals(pairs[i])) {
                return i;
            }
        }
        return -1;
    }
}

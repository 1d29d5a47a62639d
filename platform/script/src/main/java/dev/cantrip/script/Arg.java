package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;

/**
 * A value from a script, with the words that refer to it, read as the type that Java needs. Nothing is coerced: a wrong
 * type is a mistake that says what was wanted and what was given.
 */
record Arg(Value value, Supplier<String> subject, Wrappers wrappers) {
    /** More than any definition needs, and few enough that a huge sparse array is refused at once. */
    private static final int MOST_ITEMS = 1_000_000;

    /** A method or a parameter whose name only starts so is a function like any other. */
    private static final Pattern CLASS = Pattern.compile("class(?![\\w$])\\s*+[^(]");

    /** False for undefined and null. */
    boolean isPresent() {
        return !value.isNull();
    }

    /** Tells undefined from null, which GraalJS shows only in how they print. */
    boolean isUndefined() {
        return value.isNull() && value.toString().equals("undefined");
    }

    boolean isString() {
        return value.isString();
    }

    boolean isNumber() {
        return value.isNumber();
    }

    boolean isBoolean() {
        return value.isBoolean();
    }

    boolean isFunction() {
        return value.canExecute();
    }

    boolean isArray() {
        return value.hasArrayElements();
    }

    /** An object with fields: an object literal, or a record of the API's such as {@code params}. */
    boolean isObject() {
        return isPresent() && wrappers.isRecord(value);
    }

    String string() {
        require(isString(), "a string");
        return value.asString();
    }

    /** Any number: which are valid is the core's to say. */
    double number() {
        require(isNumber(), "a number");
        return value.asDouble();
    }

    int integer() {
        require(isNumber() && number() == (int) number(), "a whole number");
        return (int) number();
    }

    boolean bool() {
        require(isBoolean(), "true or false");
        return value.asBoolean();
    }

    /** False when absent. */
    boolean flag() {
        return isPresent() && bool();
    }

    Value function() {
        require(isFunction(), "a function");
        Value type = value.getMetaObject();
        if (type != null && type.getMetaSimpleName().matches("(Async|Generator)+Function")) {
            throw mistake("cannot be async or a generator: it must finish before the world goes on.");
        }
        SourceSection source = value.getSourceLocation();
        if (source != null && CLASS.matcher(source.getCharacters()).lookingAt()) {
            throw mistake("must be a function, not a class.");
        }
        return value;
    }

    String oneOf(Collection<String> words) {
        if (isString() && words.contains(string())) {
            return string();
        }
        String hint = isString() && Names.nearest(string(), words).isPresent() ? Names.hint(string(), words) : "";
        List<String> quoted = words.stream().map(Names::quote).toList();
        String allButLast = String.join(", ", quoted.subList(0, quoted.size() - 1));
        throw mistake(
                "must be " + allButLast + " or " + quoted.get(quoted.size() - 1) + ", not " + given() + "." + hint);
    }

    /** The constant whose name, in lower case, was given. */
    <E extends Enum<E>> E choice(Class<E> type) {
        List<String> words =
                Arrays.stream(type.getEnumConstants()).map(Wrappers::word).toList();
        return type.getEnumConstants()[words.indexOf(oneOf(words))];
    }

    /** The Java object behind it, if it is an API object of that type. */
    <T> Optional<T> as(Class<T> type) {
        return wrappers.unwrap(value).filter(type::isInstance).map(type::cast);
    }

    <T> T to(Class<T> type, String wanted) {
        return as(type).orElseThrow(() -> wrongType(wanted));
    }

    /** Empty when absent. */
    List<Arg> items() {
        if (!isPresent()) {
            return List.of();
        }
        require(isArray(), "an array");
        if (value.getArraySize() > MOST_ITEMS) {
            throw mistake("has more than the limit of " + MOST_ITEMS + " items.");
        }
        return IntStream.range(0, (int) value.getArraySize())
                .mapToObj(i ->
                        new Arg(value.getArrayElement(i), () -> "item " + (i + 1) + " of " + subject.get(), wrappers))
                .toList();
    }

    /** The items of an array, or else this alone. Empty when absent. */
    List<Arg> oneOrMany() {
        return isArray() || !isPresent() ? items() : List.of(this);
    }

    /** An object whose keys are the user's to choose. Empty when absent. */
    Map<String, Arg> entries() {
        Map<String, Arg> entries = new LinkedHashMap<>();
        if (isPresent()) {
            require(isObject(), "an object");
            Value flat = wrappers.entriesOf(value);
            for (long i = 0; i < flat.getArraySize(); i += 2) {
                String key = flat.getArrayElement(i).asString();
                entries.put(key, field(key, flat.getArrayElement(i + 1)));
            }
        }
        return entries;
    }

    /** An object that may have these keys and no others. Empty when absent. */
    Options options(String... known) {
        Map<String, Arg> given = entries();
        List<String> names = List.of(known);
        for (String key : given.keySet()) {
            if (!names.contains(key)) {
                throw mistake("has no option " + Names.quote(key) + "." + Names.hint(key, names));
            }
        }
        return new Options(this, given);
    }

    /** The body of a definition, which cannot be left out. */
    Arg body() {
        if (!isObject()) {
            throw mistake("needs an object after its name, not " + given() + ".");
        }
        return this;
    }

    Arg field(String key, Value field) {
        return new Arg(field, () -> Names.quote(key) + " of " + subject.get(), wrappers);
    }

    /** What this function returned, for a sentence that has not named the function yet. */
    Arg result(Arg returned) {
        return new Arg(returned.value, () -> "the result of " + subject.get(), wrappers);
    }

    void require(boolean holds, String wanted) {
        if (!holds) {
            throw wrongType(wanted);
        }
    }

    CantripException wrongType(String wanted) {
        boolean mayBeACell = isString() && (wanted.contains("number") || wanted.contains("true or false"));
        String why = mayBeACell ? wrappers.importedText().whyNotANumber(string(), subject.get()) : "";
        return mistake("must be " + wanted + ", not " + given() + "." + why);
    }

    CantripException mistake(String predicate) {
        String words = subject.get();
        return new CantripException((words.startsWith("the ") ? "T" + words.substring(1) : words) + " " + predicate);
    }

    private String given() {
        String text = wrappers.printer().brief(value);
        return text.length() <= 60 && !text.contains("\n")
                ? text
                : isArray() ? "an array" : isString() ? "a string" : "an object";
    }

    /** The fields of an object whose keys have been checked. */
    record Options(Arg whole, Map<String, Arg> given) {
        /** Undefined when it was not given. */
        Arg get(String key) {
            Arg field = given.get(key);
            return field != null ? field : whole.field(key, whole.wrappers.undefined());
        }

        boolean has(String key) {
            Arg field = given.get(key);
            return field != null && field.isPresent();
        }

        void ifPresent(String key, Consumer<Arg> action) {
            if (has(key)) {
                action.accept(get(key));
            }
        }

        double number(String key, double absent) {
            return has(key) ? get(key).number() : absent;
        }

        void ifTrue(String key, Runnable action) {
            if (get(key).flag()) {
                action.run();
            }
        }

        /** For an option of two words, the first of which is the default. */
        boolean isSecond(String key, String first, String second) {
            return has(key) && get(key).oneOf(List.of(first, second)).equals(second);
        }

        /** An immutable value, changed by that option if it is present. */
        <T> T refine(T value, String key, BiFunction<T, Arg, T> change) {
            return has(key) ? change.apply(value, get(key)) : value;
        }

        /** For each item of an array. */
        void each(String key, Consumer<Arg> action) {
            ifPresent(key, array -> array.items().forEach(action));
        }
    }
}

package dev.cantrip.feature.value;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.Game;
import dev.cantrip.world.Kind;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A value from a script, with the words that refer to it. Nothing is coerced: reading it as the wrong type is a mistake that
 * says what was wanted and what was given.
 */
public interface Argument {
    /** False for undefined and null. */
    boolean isPresent();

    boolean isUndefined();

    boolean isString();

    boolean isNumber();

    boolean isBoolean();

    boolean isFunction();

    boolean isArray();

    /** An object with fields: an object literal, or a table of the API's such as {@code params}. */
    boolean isObject();

    /** Is it an array or an {@linkplain #isObject object} that is no instance of a class? */
    default boolean isPlain() {
        return isArray() || isObject();
    }

    /** Are both the very same array or object? That is how to find a value that contains itself. */
    default boolean isSameAs(Argument other) {
        return equals(other);
    }

    String string();

    /** What the parser makes of this string. The result may be remembered, so the parser must be a pure constant. */
    <T> T parsed(Function<String, T> parser);

    /** Any number, NaN and infinity included. */
    double number();

    boolean bool();

    ScriptFunction function();

    /** The items of an array. Empty when absent. */
    List<Argument> items();

    /** The fields of an object, in order. Empty when absent. */
    Map<String, Argument> entries();

    /** Gives each of {@link #entries} to the action, in order. It is the quicker way to read them. */
    void forEachEntry(BiConsumer<String, Argument> action);

    /** A field that an object was not given. */
    Argument absentField(String key);

    /** The Java object behind it, if it is an API object of that class. */
    <T> Optional<T> as(Class<T> type);

    /** The name in a reference to a rule, which is a definition of that kind or a string. */
    String ruleName(Kind<?> kind);

    /** The game that the script belongs to. */
    Game game();

    /** How a sentence refers to it, such as {@code 'period' of effect 'Burn'}. */
    String subject();

    /** The same value, under other words. */
    Argument called(Supplier<String> subject);

    /** The value as a sentence shows it. */
    String shown();

    /** A mistake that reads: the subject, "must be", what was wanted, "not", the value. */
    CantripException wrongType(String wanted);

    /** A mistake that reads: the subject, then the predicate. */
    default CantripException mistake(String predicate) {
        String words = subject();
        return new CantripException((words.startsWith("the ") ? "T" + words.substring(1) : words) + " " + predicate);
    }

    default void require(boolean holds, String wanted) {
        if (!holds) {
            throw wrongType(wanted);
        }
    }

    /** This, as the object that follows a rule's name, which cannot be left out. */
    default Argument body() {
        if (!isObject()) {
            throw mistake("needs an object after its name, not " + shown() + ".");
        }
        return this;
    }

    default int integer() {
        require(isNumber() && number() == (int) number(), "a whole number");
        return (int) number();
    }

    default <T> T to(Class<T> type, String wanted) {
        return as(type).orElseThrow(() -> wrongType(wanted));
    }

    /** The items of an array, or else this alone. Empty when absent. */
    default List<Argument> oneOrMany() {
        return isArray() || !isPresent() ? items() : List.of(this);
    }

    default String oneOf(Collection<String> words) {
        if (isString() && words.contains(string())) {
            return string();
        }
        String hint = isString() && Names.nearest(string(), words).isPresent() ? Names.hint(string(), words) : "";
        List<String> quoted = words.stream().map(Names::quote).toList();
        String allButLast = String.join(", ", quoted.subList(0, quoted.size() - 1));
        throw mistake("must be " + (allButLast.isEmpty() ? "" : allButLast + " or ") + quoted.get(quoted.size() - 1)
                + ", not " + shown() + "." + hint);
    }
}

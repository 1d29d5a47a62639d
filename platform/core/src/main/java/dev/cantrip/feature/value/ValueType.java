package dev.cantrip.feature.value;

import dev.cantrip.error.Internal;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import dev.cantrip.world.rules.Opaque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a Java value passes to and from scripts, and how it is typed, shown and checked. {@link Types} has the common ones. A
 * type never changes: each method gives a changed copy.
 *
 * <pre>{@code
 * ValueType<Double> PERCENT = Types.NUMBER.map(given -> given / 100, share -> share * 100);
 * }</pre>
 */
public class ValueType<T> {
    /**
     * A name that the typings give to a type.
     *
     * @param definition what the name stands for, in TypeScript
     */
    public record Alias(String name, String sentence, String definition) {}

    /** The types of the keys and the values of an object whose keys are the user's to choose. */
    public record Entries(ValueType<?> keys, ValueType<?> values) {}

    /** Tells whether an event's field is what a listener's filter asked for. */
    public interface Match<T> {
        boolean test(T wanted, T actual, Registry registry);
    }

    private String typing;
    private String writtenTyping;
    private @Nullable Alias alias;
    private @Nullable Entries entries;
    private boolean optional;
    private @Nullable T absent;
    private Supplier<List<ValueType<?>>> uses = List::of;
    private @Nullable Function<Argument, T> reader;
    private @Nullable BiConsumer<T, ValueWriter> writer;
    private @Nullable Function<T, String> describer;
    private @Nullable BiConsumer<T, References> referrer;
    private @Nullable Match<T> match;
    private @Nullable Function<Registry, Collection<String>> choices;
    private Supplier<List<Option<?>>> options = List::of;

    ValueType(String typing) {
        this.typing = typing;
        this.writtenTyping = typing;
    }

    /**
     * A type that can be neither read nor written yet.
     *
     * @param typing in TypeScript
     * @param uses the types whose names the typing mentions
     */
    public static <T> ValueType<T> of(String typing, ValueType<?>... uses) {
        ValueType<T> type = new ValueType<>(typing);
        type.uses = () -> List.of(uses);
        return type;
    }

    /** Stands for a named type that is yet to be made, so that a type can contain itself. */
    public static <T> ValueType<T> later(String name, Supplier<ValueType<T>> type) {
        ValueType<T> stand = new ValueType<>(name);
        stand.uses = () -> List.of(type.get());
        stand.options = () -> type.get().options();
        stand.reader = given -> type.get().read(given);
        stand.writer = (value, out) -> type.get().write(value, out);
        stand.describer = value -> type.get().describe(value);
        stand.referrer = (value, references) -> type.get().references(value, references);
        return stand;
    }

    public ValueType<T> reads(Function<Argument, T> how) {
        return with(copy -> {
            copy.reader = how;
            copy.absent = null;
        });
    }

    public ValueType<T> writes(BiConsumer<T, ValueWriter> how) {
        return with(copy -> copy.writer = how);
    }

    /** How {@code :show} words a value. Empty text leaves it out. */
    public ValueType<T> described(Function<T, String> how) {
        return with(copy -> copy.describer = how);
    }

    /** Names the tags, attributes and rules in a value, which must then exist. */
    public ValueType<T> referring(BiConsumer<T, References> how) {
        return with(copy -> copy.referrer = how);
    }

    /** How a filter compares it. The default is {@code equals}. */
    public ValueType<T> matched(Match<T> how) {
        return with(copy -> copy.match = how);
    }

    /** The strings that it may be in one game, for completion. The typings narrow its alias to them. */
    public ValueType<T> among(Function<Registry, Collection<String>> names) {
        return with(copy -> copy.choices = names);
    }

    /** Gives it a name in the typings, and a topic in {@code :help}. */
    public ValueType<T> named(String name, String sentence) {
        return with(copy -> {
            copy.alias = new Alias(name, sentence, typing);
            copy.typing = name;
            copy.writtenTyping = name;
        });
    }

    /** Gives it another typing, which may mention more types. */
    public ValueType<T> typed(String text, ValueType<?>... more) {
        return with(copy -> {
            copy.typing = text;
            copy.writtenTyping = text;
            copy.uses = () -> Stream.concat(Stream.of(this), Stream.of(more)).toList();
        });
    }

    /** Gives it another typing for when a script is given one, such as {@code string} for a rule's name. */
    public ValueType<T> writtenAs(String text) {
        return with(copy -> copy.writtenTyping = text);
    }

    /** Refuses the values that the check throws for. */
    public ValueType<T> checked(Consumer<T> check) {
        return reads(given -> {
            T value = read(given);
            check.accept(value);
            return value;
        });
    }

    /** Another Java type that scripts give in the same way. */
    public <U> ValueType<U> map(Function<T, U> fromThis) {
        ValueType<U> mapped = around(typing, writtenTyping);
        mapped.optional = optional;
        mapped.reader = given -> fromThis.apply(read(given));
        return mapped;
    }

    /** Another Java type that scripts give and see in the same way. */
    public <U> ValueType<U> map(Function<T, U> fromThis, Function<U, T> toThis) {
        ValueType<U> mapped = map(fromThis);
        mapped.writer = (value, out) -> write(toThis.apply(value), out);
        mapped.describer = value -> describe(toThis.apply(value));
        mapped.referrer = (value, references) -> references(toThis.apply(value), references);
        return mapped;
    }

    /** The same in the typings, but Java is given the script's value, to read later or in a way of its own. */
    public ValueType<Argument> unread() {
        return this.<Argument>around(typing, writtenTyping).reads(given -> given);
    }

    /** One that Java may give as null, which scripts see as undefined. */
    public ValueType<T> nullable() {
        return with(copy -> copy.optional = true);
    }

    /** One that may be undefined or null. */
    public ValueType<Optional<T>> optional() {
        ValueType<Optional<T>> maybe = around(typing, writtenTyping);
        maybe.optional = true;
        maybe.absent = Optional.empty();
        maybe.reader = given -> Optional.of(read(given));
        maybe.writer = (value, out) -> write(value.orElse(null), out);
        maybe.describer = value -> value.map(this::describe).orElse("");
        maybe.referrer = (value, references) -> value.ifPresent(each -> references(each, references));
        return maybe;
    }

    /** One that a script may leave out, for this value. */
    public ValueType<T> orElse(T value) {
        return with(copy -> {
            copy.optional = true;
            copy.absent = value;
        });
    }

    /** An array of these. */
    public ValueType<List<T>> list() {
        return list(enclosed(typing) + "[]", Argument::items);
    }

    /** One of these, or an array of them. */
    public ValueType<List<T>> oneOrMany() {
        return list(enclosed(typing) + " | " + enclosed(typing) + "[]", Argument::oneOrMany);
    }

    private ValueType<List<T>> list(String text, Function<Argument, List<Argument>> split) {
        ValueType<List<T>> list = around(text, "readonly " + enclosed(writtenTyping) + "[]");
        list.reader = given -> {
            List<T> items = new ArrayList<>();
            split.apply(given).forEach(item -> items.add(read(item)));
            return List.copyOf(items);
        };
        list.writer = (values, out) -> {
            out.list(values.size());
            values.forEach(value -> write(value, out));
        };
        list.describer = values -> values.stream().map(this::describe).collect(Collectors.joining(", "));
        list.referrer = (values, references) -> values.forEach(value -> references(value, references));
        return list;
    }

    /** An object whose keys are the user's to choose, with one of these for each. */
    public ValueType<Map<String, T>> byName() {
        return keyedBy(Types.TEXT, name -> name).typed("Record<string, " + typing + ">");
    }

    /** An object with one of these for each key, which the parser turns into a value of the keys' type. */
    public <K> ValueType<Map<K, T>> keyedBy(ValueType<K> keys, Function<String, K> parser) {
        String text = "Partial<Record<" + keys.typing + ", " + typing + ">>";
        ValueType<Map<K, T>> table = of(text, keys, this);
        table.entries = new Entries(keys, this);
        table.reader = given -> {
            Map<K, T> values = new LinkedHashMap<>();
            given.forEachEntry((key, value) -> values.put(parser.apply(key), read(value)));
            return values;
        };
        table.writer = (values, out) -> {
            out.fields(values.size());
            values.forEach((key, value) -> {
                out.text(key.toString());
                write(value, out);
            });
        };
        table.describer = values -> values.entrySet().stream()
                .map(each -> keys.describe(each.getKey()) + " " + describe(each.getValue()))
                .collect(Collectors.joining(", "));
        table.referrer = (values, references) -> values.forEach((key, value) -> {
            keys.references(key, references);
            references(value, references);
        });
        return table;
    }

    @SuppressWarnings("unchecked") // An opaque value is of its type's class.
    public T read(Argument given) {
        if (absent != null && !given.isPresent()) {
            return absent;
        }
        Opaque<?> opaque = given.as(Opaque.class).orElse(null);
        if (opaque != null && opaque.type().equals(this)) {
            return (T) opaque.value();
        }
        if (reader == null) {
            throw given.mistake("cannot be given by a script.");
        }
        return reader.apply(given);
    }

    /** What a script that leaves it out is taken to have given, or null. */
    @Internal
    public final @Nullable T absent() {
        return absent;
    }

    /** Does what {@link #read} does where {@link #absent} does not apply, with no step between. */
    @Internal
    public Function<Argument, T> readerOfPresent() {
        return reader != null ? reader : this::read;
    }

    /** Does what {@link #write} does for a value that is not null, with no step between. */
    @Internal
    public BiConsumer<T, ValueWriter> writerOfPresent() {
        return writer != null ? writer : this::write;
    }

    /** Writes exactly one value. Null is undefined. */
    public void write(@Nullable T value, ValueWriter out) {
        if (value == null) {
            out.nothing();
        } else if (writer == null) {
            out.opaque(this, value);
        } else {
            writer.accept(value, out);
        }
    }

    public String describe(T value) {
        return describer == null ? value.toString() : describer.apply(value);
    }

    public void references(T value, References references) {
        if (referrer != null) {
            referrer.accept(value, references);
        }
    }

    public boolean matches(T wanted, @Nullable T actual, Registry registry) {
        return actual != null && (match == null ? wanted.equals(actual) : match.test(wanted, actual, registry));
    }

    /** In TypeScript, as a script gives it, without {@code undefined}. */
    public final String typing() {
        return typing;
    }

    /** In TypeScript, as a script is given it, without {@code undefined}. */
    public final String writtenTyping() {
        return writtenTyping;
    }

    public final boolean isOptional() {
        return optional;
    }

    public final Optional<Alias> alias() {
        return Optional.ofNullable(alias);
    }

    /** Present for the very type that {@link #keyedBy} gave. A copy has that type among its {@link #uses}. */
    public final Optional<Entries> entries() {
        return Optional.ofNullable(entries);
    }

    /** The types that it is made of, or that its typing mentions. */
    public List<ValueType<?>> uses() {
        return uses.get();
    }

    /** The strings that it, or an item of it, may be in that game. Empty if it is not one of a list. */
    public final Optional<Collection<String>> choices(Registry registry) {
        return Optional.ofNullable(choices).map(names -> names.apply(registry));
    }

    /** The options that it, or an item of it, has. */
    public List<Option<?>> options() {
        return options.get();
    }

    private <U> ValueType<U> around(String text, String writtenText) {
        ValueType<U> outer = of(text, this);
        outer.writtenTyping = writtenText;
        outer.choices = choices;
        outer.options = this::options;
        return outer;
    }

    private ValueType<T> with(Consumer<ValueType<T>> change) {
        ValueType<T> copy = around(typing, writtenTyping);
        boolean plain = getClass() == ValueType.class;
        copy.optional = optional;
        copy.reader = plain ? reader : readerOfPresent();
        copy.writer = plain ? writer : writerOfPresent();
        copy.describer = plain ? describer : this::describe;
        copy.referrer = plain ? referrer : this::references;
        copy.absent = absent;
        copy.match = match;
        change.accept(copy);
        return copy;
    }

    private static String enclosed(String text) {
        return text.contains("|") || text.contains("=>") || text.startsWith("readonly ") ? "(" + text + ")" : text;
    }
}

package dev.cantrip.feature.value;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Vec3;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;

/** The types of plain values. {@link WorldTypes} has those of entities and the like. */
public final class Types {
    /** Any number, NaN and infinity included. */
    public static final ValueType<Double> ANY_NUMBER = ValueType.<Double>of("number")
            .reads(Argument::number)
            .writes((value, out) -> out.number(value))
            .described(Numbers::format)
            .matched((wanted, actual, registry) -> wanted.doubleValue() == actual.doubleValue());

    /** A finite number. */
    public static final ValueType<Double> NUMBER = ANY_NUMBER.reads(given -> {
        given.require(Double.isFinite(given.number()), "a finite number");
        return given.number();
    });

    public static final ValueType<Integer> INTEGER =
            ValueType.<Integer>of("number").reads(Argument::integer).writes((value, out) -> out.number(value));

    /** Any number of seconds. */
    public static final ValueType<Double> SECONDS = ANY_NUMBER.named("Seconds", "A length of game time, in seconds.");

    /** Seconds that a timer can wait for: finite, and at least a millisecond. */
    public static final ValueType<Double> PERIOD = SECONDS.reads(given -> {
        Flicks.span(given.subject(), given.number());
        return given.number();
    });

    public static final ValueType<Boolean> BOOLEAN = ValueType.<Boolean>of("boolean")
            .reads(Argument::bool)
            .writes((value, out) -> out.bool(value))
            .described(value -> value ? "yes" : "");

    public static final ValueType<String> TEXT =
            ValueType.<String>of("string").reads(Argument::string).writes((value, out) -> out.text(value));

    public static final ValueType<Vec3> VECTOR = ValueType.<Vec3>of("[number, number, number]")
            .reads(Types::vector)
            .writes((value, out) -> {
                out.list(3);
                out.number(value.x());
                out.number(value.y());
                out.number(value.z());
            })
            .named("Vec3", "Three numbers: x, y and z.");

    /** A script's value, left for Java to look at. */
    public static final ValueType<Argument> ANY =
            ValueType.<Argument>of("unknown").reads(given -> given).writes((value, out) -> out.argument(value));

    /** Numbers, booleans, strings, and lists and maps of them, for a script to be given. */
    public static final ValueType<Object> DATA = ValueType.of("unknown").writes(Types::writeData);

    private Types() {}

    private static Vec3 vector(Argument given) {
        given.require(given.isArray() && given.items().size() == 3, "three numbers, as [x, y, z]");
        List<Argument> parts = given.items();
        return new Vec3(
                parts.get(0).number(), parts.get(1).number(), parts.get(2).number());
    }

    private static void writeData(Object value, ValueWriter out) {
        if (value instanceof Number number) {
            out.number(number.doubleValue());
        } else if (value instanceof Boolean flag) {
            out.bool(flag);
        } else if (value instanceof List<?> items) {
            out.list(items.size());
            items.forEach(item -> DATA.write(item, out));
        } else if (value instanceof Map<?, ?> fields) {
            out.fields(fields.size());
            fields.forEach((key, field) -> {
                out.text(key.toString());
                DATA.write(field, out);
            });
        } else {
            out.text(value.toString());
        }
    }

    /** One of some strings. */
    public static ValueType<String> oneOf(String... words) {
        List<String> all = List.of(words);
        return ValueType.<String>of(union(all))
                .reads(given -> given.oneOf(all))
                .writes((word, out) -> out.text(word))
                .among(registry -> all);
    }

    /** The TypeScript for one of these strings. */
    public static String union(Collection<String> words) {
        var text = new StringJoiner(" | ").setEmptyValue("never");
        for (String word : words) {
            var literal = new StringBuilder("'");
            for (int i = 0; i < word.length(); i++) {
                char c = word.charAt(i);
                if (Character.isISOControl(c)) {
                    literal.append(String.format("\\u%04x", (int) c));
                } else {
                    literal.append(c == '\\' || c == '\'' ? "\\" : "").append(c);
                }
            }
            text.add(literal.append('\''));
        }
        return text.toString();
    }

    /** A constant of an enum. Scripts spell {@code SERVER_ONLY} as {@code 'serverOnly'}. */
    public static <E extends Enum<E>> ValueType<E> choice(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        List<String> words = constants.stream().map(Names::word).toList();
        return oneOf(words.toArray(String[]::new))
                .map(word -> constants.get(words.indexOf(word)), constant -> words.get(constants.indexOf(constant)));
    }

    /** A rule of that kind, by its name. A script gives the definition or the name, and is given the name. */
    public static ValueType<String> rule(Kind<?> kind) {
        return TEXT.typed("Ref<" + kind.typeName() + ">")
                .writtenAs("string")
                .reads(given -> given.ruleName(kind))
                .among(registry -> registry.names(kind))
                .referring((name, references) -> references.rule(kind, name));
    }

    /** A script's function that takes one argument, and whose result is ignored. */
    public static <A> ValueType<Consumer<A>> handler(String parameter, ValueType<A> argument) {
        return ValueType.<Consumer<A>>of("(" + parameter + ": " + argument.writtenTyping() + ") => void", argument)
                .reads(given -> given.function().asConsumer(argument))
                .described(code -> "yes");
    }

    /** A script's function that takes one argument and returns a value. */
    public static <A, R> ValueType<Function<A, R>> function(
            String parameter, ValueType<A> argument, ValueType<R> result) {
        String typing = "(" + parameter + ": " + argument.writtenTyping() + ") => " + result.typing();
        return ValueType.<Function<A, R>>of(typing, argument, result)
                .reads(given -> given.function().asFunction(argument, result))
                .described(code -> "yes");
    }

    /** An object whose keys are numbers, such as a curve's points. */
    public static <T> ValueType<Map<Double, T>> byNumber(ValueType<T> values) {
        return ValueType.<Map<Double, T>>of("Record<number, " + values.typing() + ">", values)
                .reads(given -> {
                    Map<Double, T> entries = new LinkedHashMap<>();
                    given.entries().forEach((key, value) -> entries.put(numberIn(key, given), values.read(value)));
                    return entries;
                });
    }

    private static double numberIn(String key, Argument object) {
        try {
            return new BigDecimal(key).doubleValue();
        } catch (NumberFormatException e) {
            throw object.mistake("must have numbers as its keys, not " + Names.quote(key) + ".");
        }
    }
}

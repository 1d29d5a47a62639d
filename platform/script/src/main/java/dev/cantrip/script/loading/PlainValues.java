package dev.cantrip.script.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Player;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import java.lang.invoke.MethodType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Copies the arguments of one call from Java to a script, and its result back. */
final class PlainValues {
    private static final int DEEPEST = 32;
    private static final int MOST_VALUES = 1_000_000;

    /** Past it, a script's numbers skip some whole ones. */
    private static final long LARGEST_EXACT = (1L << 53) - 1;

    private static final String PLAIN = "a number, a string, a boolean, null, an entity, a player";

    private final World world;
    private final String function;
    private int count;

    /** The argument that is being written, from 1, or 0 for the result. */
    private int position;

    PlainValues(World world, String function) {
        this.world = world;
        this.function = function;
    }

    Consumer<ValueWriter> arguments(List<?> values) {
        return out -> {
            for (Object value : values) {
                position++;
                write(value, 0, out);
            }
        };
    }

    private void write(@Nullable Object value, int depth, ValueWriter out) {
        checkLimits(depth);
        if (value == null) {
            out.nullValue();
        } else if (value instanceof Number number) {
            out.number(exact(number, depth));
        } else if (value instanceof Boolean flag) {
            out.bool(flag);
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.text(value.toString());
        } else if (value instanceof View view) {
            checkIsHere(view.entity().world(), "an entity", depth);
            WorldTypes.VIEW.write(view, out);
        } else if (value instanceof Player player) {
            checkIsHere(player.world(), "a player", depth);
            WorldTypes.PLAYER.write(player, out);
        } else if (value instanceof Collection<?> items) {
            Object[] copy = items.toArray();
            out.list(copy.length);
            for (Object item : copy) {
                write(item, depth + 1, out);
            }
        } else if (value instanceof Map<?, ?> fields) {
            writeFields(new LinkedHashMap<>(fields), depth, out);
        } else {
            Entity owner = world.entityOf(value)
                    .orElseThrow(() -> refusal(
                            depth,
                            "a " + value.getClass().getTypeName() + ", which a script cannot be given. Give " + PLAIN
                                    + ", a living entity's host object, or a List or a Map of those."));
            WorldTypes.ENTITY.write(owner, out);
        }
    }

    private void writeFields(Map<?, ?> fields, int depth, ValueWriter out) {
        out.fields(fields.size());
        fields.forEach((key, field) -> {
            if (!(key instanceof String name)) {
                throw refusal(
                        depth, "a Map with the key " + Names.quote(String.valueOf(key)) + ", which is not a String.");
            }
            out.text(name);
            write(field, depth + 1, out);
        });
    }

    private double exact(Number number, int depth) {
        if ((number instanceof Long || number instanceof BigInteger)
                && Math.abs(number.doubleValue()) > LARGEST_EXACT) {
            throw refusal(depth, number + ", which is too large for a script to hold exactly. Give it as a String.");
        }
        return number.doubleValue();
    }

    private void checkIsHere(World its, String what, int depth) {
        if (!its.equals(world)) {
            throw refusal(depth, what + " of another game.");
        }
    }

    /** Empty for null and undefined, which only {@code Object} allows. */
    Optional<Object> result(Argument returned, Class<?> wanted) {
        position = 0;
        count = 0;
        Argument given = returned.called(() -> "the result of " + Names.quote(function));
        Class<?> type = MethodType.methodType(wanted).wrap().returnType();
        if (type == Integer.class) {
            return Optional.of((int) whole(given, Integer.MIN_VALUE, Integer.MAX_VALUE));
        }
        if (type == Long.class) {
            return Optional.of(whole(given, -LARGEST_EXACT, LARGEST_EXACT));
        }
        if (type == Float.class) {
            return Optional.of((float) given.number());
        }
        Object value = read(given, 0);
        if (type != Object.class && !type.isInstance(value)) {
            throw given.wrongType("a Java " + type.getSimpleName());
        }
        return Optional.ofNullable(value);
    }

    private static long whole(Argument given, long least, long most) {
        double number = given.number();
        if (number != Math.rint(number) || number < (double) least || number > (double) most) {
            throw given.wrongType("a whole number from " + least + " to " + most);
        }
        return (long) number;
    }

    private @Nullable Object read(Argument given, int depth) {
        checkLimits(depth);
        if (!given.isPresent()) {
            return null;
        }
        if (given.isNumber()) {
            return given.number();
        }
        if (given.isBoolean()) {
            return given.bool();
        }
        if (given.isString()) {
            return given.string();
        }
        Object known = given.as(Object.class).orElse(null);
        if (known instanceof View view) {
            return view.entity();
        }
        if (known instanceof Player || known instanceof Outcome) {
            return known;
        }
        if (given.isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            given.items().forEach(item -> items.add(read(item, depth + 1)));
            return Collections.unmodifiableList(items);
        }
        if (!given.isPlain()) {
            throw given.wrongType(PLAIN + ", an outcome, or an array or a plain object of those");
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        given.forEachEntry((key, field) -> fields.put(key, read(field, depth + 1)));
        return Collections.unmodifiableMap(fields);
    }

    private void checkLimits(int depth) {
        if (depth > DEEPEST) {
            throw new CantripException(
                    subject() + " nests deeper than the limit of " + DEEPEST + " levels. Does it contain itself?");
        }
        if (++count > MOST_VALUES) {
            throw new CantripException(subject() + " has more than the limit of 1,000,000 values.");
        }
    }

    private CantripException refusal(int depth, String what) {
        return new CantripException(subject() + (depth == 0 ? " is " : " contains ") + what);
    }

    private String subject() {
        return (position == 0 ? "The result" : "Argument " + position) + " of " + Names.quote(function);
    }
}

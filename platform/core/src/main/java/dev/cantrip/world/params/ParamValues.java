package dev.cantrip.world.params;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.world.Entity;
import org.jspecify.annotations.Nullable;

/** Checks and words the value of one param. */
public final class ParamValues {
    /** At three bytes a character, this still fits in a text on the wire. */
    private static final int LONGEST_STRING = 5000;

    private ParamValues() {}

    public static double checkNumber(String name, double value) {
        return Double.isFinite(value) ? value + 0.0 : Numbers.finite(subject(name), value);
    }

    /** Returns a value that is not a number, if a param may have it. */
    public static Object checkOther(String name, @Nullable Object value) {
        if (value instanceof String text && text.length() > LONGEST_STRING) {
            throw new CantripException(subject(name) + " is over the limit of 5,000 characters.").about(name);
        }
        if (value instanceof Boolean || value instanceof String || value instanceof Entity) {
            return value;
        }
        throw new CantripException(subject(name) + " must be a number, a boolean, a string or an entity, not "
                        + (value == null
                                ? "null"
                                : Names.withArticle(value.getClass().getSimpleName())) + ".")
                .about(name);
    }

    public static <T> T as(Class<T> type, String wanted, String name, Object value) {
        if (!type.isInstance(value)) {
            throw wrongType(wanted, name, value);
        }
        return type.cast(value);
    }

    public static CantripException wrongType(String wanted, String name, Object value) {
        return new CantripException(subject(name) + " must be " + wanted + ", not "
                        + (value instanceof Entity ? "the entity " : "") + describe(value) + ".")
                .about(name);
    }

    public static String describe(Object value) {
        if (value instanceof Double number) {
            return Numbers.format(number);
        }
        return value instanceof String text ? Names.quote(text) : value.toString();
    }

    private static String subject(String name) {
        return "The param " + Names.quote(name);
    }
}

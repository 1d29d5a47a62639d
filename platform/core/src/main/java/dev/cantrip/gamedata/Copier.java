package dev.cantrip.gamedata;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.world.Entity;
import dev.cantrip.world.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks one value from Java or from a script, and copies it. It stops as soon as the value passes a limit. */
final class Copier {
    /** A save must hold it, and allows 100 levels in all. */
    private static final int DEEPEST = 32;

    private static final int MOST_ITEMS = 1_000_000;
    private static final int MOST_CHARACTERS = 10_000_000;
    private static final int LONGEST_KEY = 1_000;
    private static final String WANTED =
            "a finite number, a boolean, a string, null, an entity, or an array or a plain object of those";

    private final Supplier<String> subject;
    private final List<Object> ancestors = new ArrayList<>();
    private final Set<Entity> entities = new LinkedHashSet<>();
    private int items;
    private long characters;

    private Copier(Supplier<String> subject) {
        this.subject = subject;
    }

    /**
     * @param given a script's {@link Argument}, or a value as {@link GameData} takes it
     * @param subject how a sentence refers to it
     */
    static Value copy(@Nullable Object given, Supplier<String> subject) {
        var copier = new Copier(subject);
        Object content = copier.any(given);
        return content == null ? Value.MISSING : new Value(content, List.copyOf(copier.entities));
    }

    /** The key, if a save can hold it. */
    static String key(@Nullable Object given) {
        if (!(given instanceof String key)) {
            throw new CantripException("A key of data must be a string, not " + given + ".");
        }
        if (key.length() > LONGEST_KEY) {
            throw new CantripException("A key of data is longer than the limit of " + LONGEST_KEY + " characters.");
        }
        if (key.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw new CantripException("A key of data cannot hold half of a surrogate pair.");
        }
        return key;
    }

    private @Nullable Object any(@Nullable Object given) {
        return given instanceof Argument argument ? fromScript(argument) : fromJava(given);
    }

    private @Nullable Object fromScript(Argument given) {
        if (!given.isPresent()) {
            return given.isUndefined() ? null : GameData.NULL;
        }
        if (given.isNumber()) {
            given.require(Double.isFinite(given.number()), "a finite number");
            return given.number() + 0.0;
        }
        if (given.isString()) {
            return text(given.string());
        }
        if (given.isBoolean()) {
            return given.bool();
        }
        if (given.isPlain()) {
            return given.isArray() ? list(given, given.items()) : map(given, given.entries());
        }
        // Such objects as `hero.base` have an entity behind them too.
        given.require(!given.isObject(), WANTED);
        return entity(given.to(View.class, WANTED));
    }

    private @Nullable Object fromJava(@Nullable Object given) {
        if (given == null || given instanceof Boolean || given.equals(GameData.NULL)) {
            return given;
        }
        if (given instanceof Number number) {
            if (!Double.isFinite(number.doubleValue())) {
                throw mistake("cannot hold " + number + ": a number must be finite.");
            }
            return number.doubleValue() + 0.0;
        }
        if (given instanceof String text) {
            return text(text);
        }
        if (given instanceof View view) {
            return entity(view);
        }
        if (given instanceof List<?> list) {
            return list(list, list);
        }
        if (given instanceof Map<?, ?> map) {
            return map(map, map);
        }
        throw mistake("cannot hold a " + given.getClass().getTypeName()
                + ": give a number, a boolean, a string, GameData.NULL, an entity, or a list or a map of those.");
    }

    private String text(String text) {
        characters += text.length();
        if (characters > MOST_CHARACTERS) {
            throw mistake("has more than the limit of " + MOST_CHARACTERS + " characters in all.");
        }
        return text;
    }

    private @Nullable Entity entity(View view) {
        Entity entity = view.entity();
        if (!entity.exists()) {
            return null;
        }
        entities.add(entity);
        return entity;
    }

    private Object list(Object container, List<?> given) {
        enter(container, given.size());
        List<@Nullable Object> copy = new ArrayList<>(given.size());
        given.forEach(item -> copy.add(any(item)));
        ancestors.remove(ancestors.size() - 1);
        return Collections.unmodifiableList(copy);
    }

    private Object map(Object container, Map<?, ?> given) {
        enter(container, given.size());
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        given.forEach((key, field) -> copy.put(text(key(key)), any(field)));
        ancestors.remove(ancestors.size() - 1);
        return Collections.unmodifiableMap(copy);
    }

    private void enter(Object container, int size) {
        for (Object ancestor : ancestors) {
            if (isSame(ancestor, container)) {
                throw mistake("has an array or an object that contains itself, which data cannot hold.");
            }
        }
        if (ancestors.size() == DEEPEST) {
            throw mistake("is nested deeper than the limit of " + DEEPEST + " levels.");
        }
        if (size > MOST_ITEMS - items) {
            throw mistake("has more than the limit of " + MOST_ITEMS + " items in all.");
        }
        items += size;
        ancestors.add(container);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing a list that contains itself would never end.
    private static boolean isSame(Object one, Object other) {
        return one instanceof Argument first
                ? (other instanceof Argument second && first.isSameAs(second))
                : one == other;
    }

    private CantripException mistake(String predicate) {
        return new CantripException(subject.get() + " " + predicate);
    }
}

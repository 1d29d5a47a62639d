package dev.cantrip.world;

import dev.cantrip.error.Internal;
import dev.cantrip.world.params.FixedParams;
import dev.cantrip.world.params.ParamValues;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Named values that a caller passes to a rule. Each is a number, as Unreal's set-by-caller magnitudes are, or a boolean, a
 * string or an entity. Reading a missing one is a failure, and so is reading one as another type.
 */
public interface Params {
    /** One that is a number. */
    double get(String name);

    boolean has(String name);

    /** In alphabetical order. */
    List<String> names();

    static Params none() {
        return FixedParams.NONE;
    }

    static Params of(String name, double value) {
        return FixedParams.of(name, value);
    }

    static Params of(String name, boolean value) {
        return ofValues(Map.of(name, value));
    }

    static Params of(String name, String value) {
        return ofValues(Map.of(name, value));
    }

    static Params of(String name, Entity value) {
        return ofValues(Map.of(name, value));
    }

    static Params of(Map<String, ? extends Number> values) {
        return ofValues(values);
    }

    /** Each value must be a {@code Number}, a {@code Boolean}, a {@code String} or an {@link Entity}. */
    static Params ofValues(Map<String, ?> values) {
        return FixedParams.of(values);
    }

    /** False for params whose reads are being followed or explained. */
    @Internal
    default boolean isFixed() {
        return false;
    }

    /** One of any type: a {@code Double}, a {@code Boolean}, a {@code String} or an {@link Entity}. */
    default Object value(String name) {
        return get(name);
    }

    /** False for a missing one too. */
    default boolean isNumber(String name) {
        return has(name) && value(name) instanceof Double;
    }

    default boolean hasOnlyNumbers() {
        return names().stream().allMatch(this::isNumber);
    }

    default double getOr(String name, double absent) {
        return has(name) ? get(name) : absent;
    }

    default boolean flag(String name) {
        return ParamValues.as(Boolean.class, "true or false", name, value(name));
    }

    default String text(String name) {
        return ParamValues.as(String.class, "a string", name, value(name));
    }

    /** It may have been destroyed, and then reads as it last stood. */
    default Entity entity(String name) {
        return ParamValues.as(Entity.class, "an entity", name, value(name));
    }

    /** One as a sentence shows it: {@code 2.5}, {@code true}, {@code 'fire'} or {@code goblin}. */
    default String describe(String name) {
        return ParamValues.describe(value(name));
    }

    /** Throws if one is an entity of another world. */
    default void checkBelongTo(World world) {
        if (!hasOnlyNumbers()) {
            for (String name : names()) {
                world.checkOwn(value(name) instanceof Entity entity ? entity : null);
            }
        }
    }

    default Params with(String name, double value) {
        return with(of(name, value));
    }

    default Params with(String name, boolean value) {
        return with(of(name, value));
    }

    default Params with(String name, String value) {
        return with(of(name, value));
    }

    default Params with(String name, Entity value) {
        return with(of(name, value));
    }

    /** These with the others laid over them, as values that never change. */
    default Params with(Params over) {
        Map<String, Object> merged = toValues();
        merged.putAll(over.toValues());
        return ofValues(merged);
    }

    /** Those that are numbers, in a new map. */
    default Map<String, Double> toMap() {
        Map<String, Double> numbers = new TreeMap<>();
        names().stream().filter(this::isNumber).forEach(name -> numbers.put(name, get(name)));
        return numbers;
    }

    /** The {@link #value} of each, in a new map. */
    default Map<String, Object> toValues() {
        Map<String, Object> values = new TreeMap<>();
        names().forEach(name -> values.put(name, value(name)));
        return values;
    }
}

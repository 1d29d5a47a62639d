package dev.cantrip.world;

import dev.cantrip.error.Internal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Named numbers that a caller passes to a rule: Unreal's set-by-caller magnitudes. */
public interface Params {
    /** Reading a missing one is a failure. */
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

    static Params of(Map<String, ? extends Number> values) {
        return FixedParams.of(values);
    }

    /** False for params whose reads are being followed or explained. */
    @Internal
    default boolean isFixed() {
        return false;
    }

    default double getOr(String name, double absent) {
        return has(name) ? get(name) : absent;
    }

    default Params with(String name, double value) {
        return with(of(name, value));
    }

    /** These with the others laid over them, as values that never change. */
    default Params with(Params over) {
        Map<String, Double> merged = toMap();
        merged.putAll(over.toMap());
        return of(merged);
    }

    default Map<String, Double> toMap() {
        Map<String, Double> values = new TreeMap<>();
        names().forEach(name -> values.put(name, get(name)));
        return values;
    }
}

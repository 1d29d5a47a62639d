package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Params that never change. */
final class FixedParams implements Params {
    static final FixedParams NONE = new FixedParams(List.of(), new double[0]);

    private final List<String> names;
    private final double[] values;

    private FixedParams(List<String> names, double[] values) {
        this.names = names;
        this.values = values;
    }

    static Params of(Map<String, ? extends Number> given) {
        String[] names = given.keySet().toArray(new String[0]);
        Arrays.sort(names);
        double[] values = new double[names.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = checked(
                    names[i], Objects.requireNonNull(given.get(names[i])).doubleValue());
        }
        return names.length == 0 ? NONE : new FixedParams(List.of(names), values);
    }

    static Params of(String name, double value) {
        return new FixedParams(List.of(name), new double[] {checked(name, value)});
    }

    private static double checked(String name, double value) {
        Names.check("a param", name);
        return Double.isFinite(value) ? value + 0.0 : Numbers.finite("The param " + Names.quote(name), value);
    }

    private boolean hasSameNames(FixedParams other) {
        boolean same = names.size() == other.names.size();
        for (int i = 0; same && i < names.size(); i++) {
            same = names.get(i).equals(other.names.get(i));
        }
        return same;
    }

    @Override
    public double get(String name) {
        int index = Collections.binarySearch(names, name);
        if (index < 0) {
            throw new CantripException("There is no param " + Names.quote(name) + "."
                            + (names.isEmpty() ? " Pass it in 'params'." : Names.hint(name, names)))
                    .aboutUnknown(name);
        }
        return values[index];
    }

    @Override
    public boolean has(String name) {
        return Collections.binarySearch(names, name) >= 0;
    }

    @Override
    public boolean isFixed() {
        return true;
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public Params with(Params over) {
        if (over instanceof FixedParams fixed && (names.isEmpty() || fixed.names.isEmpty() || hasSameNames(fixed))) {
            return fixed.names.isEmpty() ? this : fixed;
        }
        return Params.super.with(over);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FixedParams params && hasSameNames(params) && Arrays.equals(values, params.values);
    }

    @Override
    public int hashCode() {
        return names.hashCode() * 31 + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return names.stream()
                .map(name -> name + " " + Numbers.format(get(name)))
                .collect(Collectors.joining(", "));
    }
}

package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import java.util.ArrayList;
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
        List<String> names = new ArrayList<>(given.keySet());
        Collections.sort(names);
        double[] values = new double[names.size()];
        for (int i = 0; i < values.length; i++) {
            String name = Names.check("a param", names.get(i));
            values[i] = Objects.requireNonNull(given.get(name)).doubleValue() + 0.0;
            if (!Double.isFinite(values[i])) {
                Numbers.finite("The param " + Names.quote(name), values[i]);
            }
        }
        return names.isEmpty() ? NONE : new FixedParams(List.copyOf(names), values);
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
        if (over instanceof FixedParams fixed
                && (names.isEmpty() || fixed.names.isEmpty() || names.equals(fixed.names))) {
            return fixed.names.isEmpty() ? this : fixed;
        }
        return Params.super.with(over);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FixedParams params
                && names.equals(params.names)
                && Arrays.equals(values, params.values);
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

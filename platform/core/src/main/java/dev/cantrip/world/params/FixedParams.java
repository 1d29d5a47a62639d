package dev.cantrip.world.params;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.Params;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Params that never change. */
public final class FixedParams implements Params {
    public static final FixedParams NONE = new FixedParams(List.of(), new double[0], null);

    /** So few names are quicker to try in turn than to search by halves. */
    private static final int FEW = 8;

    private final List<String> names;
    private final double[] numbers;

    /** The values that are not numbers, each in its name's place. Null if there are none, as is usual. */
    private final @Nullable Object @Nullable [] others;

    private FixedParams(List<String> names, double[] numbers, @Nullable Object @Nullable [] others) {
        this.names = names;
        this.numbers = numbers;
        this.others = others;
    }

    public static Params of(Map<String, ?> given) {
        String[] names = given.keySet().toArray(new String[0]);
        Arrays.sort(names);
        double[] numbers = new double[names.length];
        @Nullable Object[] others = null;
        for (int i = 0; i < numbers.length; i++) {
            String name = Names.check("a param", names[i]);
            Object value = given.get(name);
            if (value instanceof Number number) {
                numbers[i] = ParamValues.checkNumber(name, number.doubleValue());
            } else {
                others = others == null ? new Object[names.length] : others;
                others[i] = ParamValues.checkOther(name, value);
            }
        }
        return names.length == 0 ? NONE : new FixedParams(List.of(names), numbers, others);
    }

    public static Params of(String name, double value) {
        Names.check("a param", name);
        return new FixedParams(List.of(name), new double[] {ParamValues.checkNumber(name, value)}, null);
    }

    private boolean hasSameNames(FixedParams other) {
        boolean same = names.size() == other.names.size();
        for (int i = 0; same && i < names.size(); i++) {
            same = names.get(i).equals(other.names.get(i));
        }
        return same;
    }

    /** Negative if there is no such param. */
    private int search(String name) {
        if (names.size() > FEW) {
            return Collections.binarySearch(names, name);
        }
        int index = names.size() - 1;
        while (index >= 0 && !name.equals(names.get(index))) {
            index--;
        }
        return index;
    }

    private int indexOf(String name) {
        int index = search(name);
        if (index < 0) {
            throw new CantripException("There is no param " + Names.quote(name) + "."
                            + (names.isEmpty() ? " Pass it in 'params'." : Names.hint(name, names)))
                    .aboutUnknown(name);
        }
        return index;
    }

    private @Nullable Object other(int index) {
        return others == null ? null : others[index];
    }

    @Override
    public double get(String name) {
        int index = indexOf(name);
        Object other = other(index);
        if (other != null) {
            throw ParamValues.wrongType("a number", name, other);
        }
        return numbers[index];
    }

    @Override
    public Object value(String name) {
        int index = indexOf(name);
        Object other = other(index);
        return other != null ? other : Double.valueOf(numbers[index]);
    }

    @Override
    public boolean isNumber(String name) {
        int index = search(name);
        return index >= 0 && other(index) == null;
    }

    @Override
    public boolean hasOnlyNumbers() {
        return others == null;
    }

    @Override
    public boolean has(String name) {
        return search(name) >= 0;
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
        return other instanceof FixedParams params
                && hasSameNames(params)
                && Arrays.equals(numbers, params.numbers)
                && Arrays.equals(others, params.others);
    }

    @Override
    public int hashCode() {
        return (names.hashCode() * 31 + Arrays.hashCode(numbers)) * 31 + Arrays.hashCode(others);
    }

    @Override
    public String toString() {
        return names.stream().map(name -> name + " " + describe(name)).collect(Collectors.joining(", "));
    }
}

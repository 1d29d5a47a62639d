package dev.cantrip.attribute;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A value by level. It holds its end values outside its keys. */
public final class Curve {
    public enum Interpolation {
        LINEAR,
        /** The last key at or before x. */
        STEP
    }

    private final double[] keys;
    private final double[] values;
    private final Interpolation interpolation;
    private final String row;
    private final Origin origin;

    private Curve(double[] keys, double[] values, Interpolation interpolation, String row, Origin origin) {
        this.row = row;
        this.origin = origin;
        this.keys = keys;
        this.values = values;
        this.interpolation = interpolation;
    }

    public static Curve of(Map<? extends Number, ? extends Number> points, Interpolation interpolation) {
        if (points.isEmpty()) {
            throw new CantripException("A curve needs at least one point.");
        }
        TreeMap<Double, Double> sorted = new TreeMap<>();
        points.forEach((x, y) -> sorted.put(
                Numbers.finite("A curve's key", x.doubleValue()) + 0.0,
                Numbers.finite("A curve's value", y.doubleValue())));
        return new Curve(
                sorted.keySet().stream().mapToDouble(Double::doubleValue).toArray(),
                sorted.values().stream().mapToDouble(Double::doubleValue).toArray(),
                interpolation,
                "",
                Origin.UNKNOWN);
    }

    public static Curve linear(Map<? extends Number, ? extends Number> points) {
        return of(points, Interpolation.LINEAR);
    }

    public static Curve step(Map<? extends Number, ? extends Number> points) {
        return of(points, Interpolation.STEP);
    }

    /** The same value at every level. */
    public static Curve constant(double value) {
        return step(Map.of(0, value));
    }

    /** This curve as a row of a file, which explanations then name. */
    @Internal
    public Curve asRow(String name, Origin place) {
        return new Curve(keys, values, interpolation, Names.check("a row", name), place);
    }

    /** {@code row 'Fireball' of Damage.csv:3, linear}, or empty for a curve that is no file's row. */
    public String source() {
        return row.isEmpty() ? "" : "row " + Names.quote(row) + " of " + origin.brief() + ", " + word();
    }

    /** Like {@link #at(double)}, and if the curve is a file's row, the explanation being recorded says so. */
    @Internal
    public double at(double x, Trace trace) {
        double value = at(x);
        if (trace.isRecording() && !row.isEmpty()) {
            trace.add(Step.Kind.READ, "curve", Numbers.format(value), "at " + Numbers.format(x) + ", " + source());
        }
        return value;
    }

    public double at(double x) {
        int found = Arrays.binarySearch(keys, Numbers.finite("A curve's x", x) + 0.0);
        int before = found >= 0 ? found : ~found - 1;
        if (before < 0) {
            return values[0];
        }
        if (found >= 0 || before == keys.length - 1 || interpolation == Interpolation.STEP) {
            return values[before];
        }
        return values[before]
                + (values[before + 1] - values[before]) * (x - keys[before]) / (keys[before + 1] - keys[before]);
    }

    @Override
    public String toString() {
        return IntStream.range(0, keys.length)
                        .mapToObj(i -> Numbers.format(keys[i]) + ": " + Numbers.format(values[i]))
                        .collect(Collectors.joining(", ", word() + " curve { ", " }"))
                + (row.isEmpty() ? "" : ", row " + Names.quote(row) + " of " + origin.file());
    }

    /** Its keys, then its values, then 1 if it is stepped and otherwise 0. */
    @Internal
    public List<Double> flatten() {
        return Stream.of(keys, values, new double[] {interpolation == Interpolation.STEP ? 1 : 0})
                .flatMapToDouble(Arrays::stream)
                .boxed()
                .toList();
    }

    private String word() {
        return interpolation.name().toLowerCase(Locale.ROOT);
    }
}

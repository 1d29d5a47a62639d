package dev.cantrip.attribute;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import dev.cantrip.trace.Step;
import dev.cantrip.trace.Trace;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** A value by level. Unless it is {@linkplain #extended extended}, it holds its end values outside its keys. */
public final class Curve {
    public enum Interpolation {
        LINEAR,
        /** The last key at or before x. */
        STEP,
        /** A Hermite spline. An automatic tangent is the slope between the key's neighbours, and is flat at either end. */
        CUBIC
    }

    /** What a curve gives outside its keys. */
    public enum Extrapolation {
        CONSTANT,
        /** The line through the two keys at that end. */
        LINEAR,
        CYCLE,
        /** Each repeat starts from the value at which the one before it ended. */
        CYCLE_WITH_OFFSET,
        /** Every other repeat runs backwards. */
        OSCILLATE
    }

    private final CurveKey[] keys;
    private final double[] xs;
    private final Extrapolation before;
    private final Extrapolation after;
    private final String row;
    private final Origin origin;

    private Curve(CurveKey[] keys, Extrapolation before, Extrapolation after, String row, Origin origin) {
        this.keys = keys;
        this.before = before;
        this.after = after;
        this.row = row;
        this.origin = origin;
        xs = new double[keys.length];
        for (int i = 0; i < keys.length; i++) {
            xs[i] = keys[i].x();
        }
    }

    public static Curve of(Map<? extends Number, ? extends Number> points, Interpolation interpolation) {
        Map<Double, CurveKey> keys = new HashMap<>();
        points.forEach((x, y) -> {
            CurveKey key = CurveKey.of(x.doubleValue(), y.doubleValue(), interpolation);
            keys.put(key.x(), key);
        });
        return of(keys.values());
    }

    /** A rich curve, whose keys carry their own interpolation and tangents. They may come in any order. */
    public static Curve of(Collection<CurveKey> keys) {
        if (keys.isEmpty()) {
            throw new CantripException("A curve needs at least one point.");
        }
        CurveKey[] sorted = keys.toArray(new CurveKey[0]);
        Arrays.sort(sorted, Comparator.comparingDouble(CurveKey::x));
        for (int i = 1; i < sorted.length; i++) {
            if (sorted[i].x() == sorted[i - 1].x()) {
                throw new CantripException("A curve cannot have two keys at " + Numbers.format(sorted[i].x()) + ".");
            }
        }
        return new Curve(sorted, Extrapolation.CONSTANT, Extrapolation.CONSTANT, "", Origin.UNKNOWN);
    }

    public static Curve cubic(Map<? extends Number, ? extends Number> points) {
        return of(points, Interpolation.CUBIC);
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

    /** This curve, going on in those ways before its first key and after its last. */
    public Curve extended(Extrapolation before, Extrapolation after) {
        return new Curve(keys, before, after, row, origin);
    }

    /** This curve as a row of a file, which explanations then name. */
    @Internal
    public Curve asRow(String name, Origin place) {
        return new Curve(keys, before, after, Names.check("a row", name), place);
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
        int last = xs.length - 1;
        if (Numbers.finite("A curve's x", x) >= xs[0] && x <= xs[last]) {
            return within(x);
        }
        boolean early = x < xs[0];
        Extrapolation how = last == 0 ? Extrapolation.CONSTANT : early ? before : after;
        if (how == Extrapolation.CONSTANT) {
            return keys[early ? 0 : last].value();
        }
        if (how == Extrapolation.LINEAR) {
            return onLine(early ? 0 : last - 1, x);
        }
        double span = xs[last] - xs[0];
        double repeats = early ? Math.floor((x - xs[0]) / span) : Math.ceil((x - xs[last]) / span);
        double along = x - xs[0] - repeats * span;
        boolean backwards = how == Extrapolation.OSCILLATE && repeats % 2 != 0;
        double offset = how == Extrapolation.CYCLE_WITH_OFFSET ? repeats * (keys[last].value() - keys[0].value()) : 0;
        return offset + within(backwards ? xs[last] - along : xs[0] + along);
    }

    private double within(double x) {
        int found = Arrays.binarySearch(xs, x + 0.0);
        int from = found >= 0 ? found : ~found - 1;
        if (from < 0) {
            return keys[0].value();
        }
        CurveKey key = keys[from];
        if (found >= 0 || from == xs.length - 1 || key.interpolation() == Interpolation.STEP) {
            return key.value();
        }
        return key.interpolation() == Interpolation.LINEAR ? onLine(from, x) : onSpline(from, x);
    }

    private double onLine(int from, double x) {
        double start = keys[from].value();
        return start + (keys[from + 1].value() - start) * (x - xs[from]) / (xs[from + 1] - xs[from]);
    }

    private double onSpline(int from, double x) {
        double width = xs[from + 1] - xs[from];
        double t = (x - xs[from]) / width;
        double rise = keys[from + 1].value() - keys[from].value();
        double leave = keys[from].leave().orElse(automaticTangent(from));
        double arrive = keys[from + 1].arrive().orElse(automaticTangent(from + 1));
        return keys[from].value() + rise * t * t * (3 - 2 * t) + width * t * (1 - t) * (leave * (1 - t) - arrive * t);
    }

    private double automaticTangent(int at) {
        return at == 0 || at == xs.length - 1
                ? 0
                : (keys[at + 1].value() - keys[at - 1].value()) / (xs[at + 1] - xs[at - 1]);
    }

    @Override
    public String toString() {
        return Arrays.stream(keys)
                        .map(key -> Numbers.format(key.x()) + ": " + Numbers.format(key.value()))
                        .collect(Collectors.joining(", ", word() + " curve { ", " }"))
                + (before == Extrapolation.CONSTANT ? "" : ", before " + Names.word(before))
                + (after == Extrapolation.CONSTANT ? "" : ", after " + Names.word(after))
                + (row.isEmpty() ? "" : ", row " + Names.quote(row) + " of " + origin.file());
    }

    private String word() {
        Interpolation first = keys[0].interpolation();
        boolean plain = Arrays.stream(keys)
                .allMatch(key -> key.interpolation() == first
                        && (first != Interpolation.CUBIC
                                || (key.arrive().isEmpty() && key.leave().isEmpty())));
        return plain ? Names.word(first) : "rich";
    }
}

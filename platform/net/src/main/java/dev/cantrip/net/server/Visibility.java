package dev.cantrip.net.server;

import dev.cantrip.feature.net.Relevance;
import dev.cantrip.place.Places;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entity's range and tests under the relevance rules, and the clients that are sent it. */
final class Visibility {
    private static final int[] NOWHERE = {};

    static final Visibility UNUSED = new Visibility();

    /** By the places of clients' views: those that are sent it, and those that have it among their neighbours. */
    final BitSet seenBy = new BitSet();

    final BitSet nearTo = new BitSet();

    /** Null if distance does not count for it. */
    @Nullable
    Vec3 at;

    double range = Double.NaN;

    /** The rules that cover it and have a test of their own. */
    List<Relevance> tests = List.of();

    /** For each view that it is near, its place among that view's neighbours. */
    private int[] places = NOWHERE;

    int placeNear(int view) {
        return places[view];
    }

    void setNear(int view, int place) {
        places = view < places.length ? places : Arrays.copyOf(places, view + 1);
        places[view] = place;
        nearTo.set(view);
    }

    void clearNear(int view) {
        nearTo.clear(view);
        places = nearTo.isEmpty() ? NOWHERE : places;
    }

    /** Tells whether who is sent it may have changed. */
    boolean refresh(Entity entity, List<Relevance> rules) {
        Vec3 wasAt = at;
        double wasRange = range;
        boolean hadTests = !tests.isEmpty();
        range = Double.POSITIVE_INFINITY;
        tests = new ArrayList<>(0);
        for (Relevance rule : rules) {
            if (rule.covers(entity)) {
                range = Math.min(range, rule.within());
                if (rule.when().isPresent()) {
                    tests.add(rule);
                }
            }
        }
        at = Double.isInfinite(range) ? null : Places.position(entity).orElse(null);
        return hadTests || !tests.isEmpty() || range != wasRange || !Objects.equals(at, wasAt);
    }

    boolean isInRangeOf(@Nullable Vec3 point) {
        return at == null || squaredDistance(at, point) <= range * range;
    }

    /** Nowhere is infinitely far from everywhere. */
    static double squaredDistance(@Nullable Vec3 one, @Nullable Vec3 other) {
        return one == null || other == null
                ? Double.POSITIVE_INFINITY
                : sumOfSquares(one.x() - other.x(), one.y() - other.y(), one.z() - other.z());
    }

    /** The same, from the point whose coordinates start at that place in an array. */
    static double squaredDistance(double[] points, int from, @Nullable Vec3 other) {
        return other == null
                ? Double.POSITIVE_INFINITY
                : sumOfSquares(points[from] - other.x(), points[from + 1] - other.y(), points[from + 2] - other.z());
    }

    private static double sumOfSquares(double x, double y, double z) {
        return x * x + y * y + z * z;
    }
}

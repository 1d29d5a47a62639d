package dev.cantrip.place;

import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Points, found by distance. A cube that holds too many is cut into eight, so the tree fits any unit and any density, and a
 * search costs about as much as what it finds. The results never depend on the tree's shape, and so not on its history.
 */
final class Octree<T> {
    private static final int MOST_IN_A_LEAF = 16;

    /** Points that are closer than this share of their coordinates, or of 1, stay in one leaf however many they are. */
    private static final double FINEST = 0x1p-40;

    /** The root outgrows a point by this much, so that it is seldom rebuilt. */
    private static final double HEADROOM = 16;

    private final Comparator<Found<T>> nearestFirst;
    private final Map<T, Point<T>> points = new HashMap<>();
    private Cube<T> root = new Cube<>(null, 0, 0, 0, 1);

    private record Found<T>(T item, double distance) {}

    private static final class Point<T> {
        final T item;
        Vec3 at;

        @Nullable
        Cube<T> leaf;

        /** Its place among its leaf's points. */
        int slot;

        Point(T item, Vec3 at) {
            this.item = item;
            this.at = at;
        }
    }

    /** Its centre is a multiple of its half width, which is a power of two, so its faces are exact. */
    private static final class Cube<T> {
        final @Nullable Cube<T> parent;
        final double x;
        final double y;
        final double z;
        final double half;

        /** A leaf's own. */
        final List<Point<T>> points = new ArrayList<>();

        /** Null for a leaf. */
        @Nullable
        Cube<T> @Nullable [] eighths;

        /** Of all the points inside it. */
        int count;

        Cube(@Nullable Cube<T> parent, double x, double y, double z, double half) {
            this.parent = parent;
            this.x = x;
            this.y = y;
            this.z = z;
            this.half = half;
        }

        int eighthOf(Vec3 at) {
            return (at.x() < x ? 0 : 1) | (at.y() < y ? 0 : 2) | (at.z() < z ? 0 : 4);
        }

        /** It rounds as {@link Vec3#length} does, so it is never more than the distance to a point inside. */
        double distanceTo(Vec3 at) {
            double dx = gap(at.x(), x);
            double dy = gap(at.y(), y);
            double dz = gap(at.z(), z);
            return Math.sqrt(dx * dx + dy * dy + dz * dz);
        }

        private double gap(double coordinate, double centre) {
            double below = (centre - half) - coordinate;
            double above = coordinate - (centre + half);
            return below > 0 ? below : above > 0 ? above : 0;
        }

        boolean holds(Vec3 at) {
            return gap(at.x(), x) == 0 && gap(at.y(), y) == 0 && gap(at.z(), z) == 0;
        }

        void add(Point<T> point) {
            count++;
            if (eighths != null) {
                addBelow(eighths, point);
                return;
            }
            keep(point);
            if (count > MOST_IN_A_LEAF && half > FINEST * (1 + Math.abs(x) + Math.abs(y) + Math.abs(z))) {
                split();
            }
        }

        private void keep(Point<T> point) {
            point.leaf = this;
            point.slot = points.size();
            points.add(point);
        }

        @SuppressWarnings("unchecked") // An array cannot be made with type arguments.
        private void split() {
            @Nullable Cube<T>[] made = (Cube<T>[]) new Cube<?>[8];
            eighths = made;
            points.forEach(point -> addBelow(made, point));
            points.clear();
        }

        private void addBelow(@Nullable Cube<T>[] below, Point<T> point) {
            int which = eighthOf(point.at);
            Cube<T> eighth = below[which];
            if (eighth == null) {
                double quarter = half / 2;
                eighth = new Cube<>(
                        this,
                        x + ((which & 1) == 0 ? -quarter : quarter),
                        y + ((which & 2) == 0 ? -quarter : quarter),
                        z + ((which & 4) == 0 ? -quarter : quarter),
                        quarter);
                below[which] = eighth;
            }
            eighth.add(point);
        }

        /** Takes a point from this leaf, and makes a leaf again of each cube around it that has few left. */
        void remove(Point<T> point) {
            Point<T> last = points.remove(points.size() - 1);
            if (!last.equals(point)) {
                last.slot = point.slot;
                points.set(last.slot, last);
            }
            for (Cube<T> cube = this; cube != null; cube = cube.parent) {
                if (--cube.count <= MOST_IN_A_LEAF / 2) {
                    cube.join();
                }
            }
        }

        /** Each of its eighths has no more points than it has, and so is a leaf. */
        private void join() {
            if (eighths != null) {
                for (Cube<T> eighth : eighths) {
                    if (eighth != null) {
                        eighth.points.forEach(this::keep);
                    }
                }
                eighths = null;
            }
        }
    }

    /** @param onATie orders items that are equally far */
    Octree(Comparator<T> onATie) {
        nearestFirst = (one, other) -> one.distance == other.distance
                ? onATie.compare(one.item, other.item)
                : Double.compare(one.distance, other.distance);
    }

    /** Adds the item, or moves it. */
    void put(T item, Vec3 at) {
        Point<T> point = points.get(item);
        if (point == null) {
            point = new Point<>(item, at);
            points.put(item, point);
        } else {
            Cube<T> leaf = Objects.requireNonNull(point.leaf);
            point.at = at;
            if (leaf.holds(at)) {
                return;
            }
            leaf.remove(point);
        }
        if (root.holds(at)) {
            root.add(point);
        } else {
            root = new Cube<>(null, 0, 0, 0, Math.scalb(HEADROOM, Math.getExponent(at.length())));
            points.values().forEach(root::add);
        }
    }

    void remove(T item) {
        Point<T> point = points.remove(item);
        if (point != null) {
            Objects.requireNonNull(point.leaf).remove(point);
        }
    }

    /** The first {@code limit} of the wanted items that are no further than {@code within}, nearest first. */
    List<T> nearest(Vec3 centre, double within, int limit, Predicate<T> wanted) {
        if (limit == 0) {
            return List.of();
        }
        var search = new Search(centre, within, limit, wanted);
        search.visit(root);
        return search.best.stream().sorted(nearestFirst).map(Found::item).toList();
    }

    private final class Search {
        /** The furthest is at its head. */
        final PriorityQueue<Found<T>> best = new PriorityQueue<>(nearestFirst.reversed());

        private final Vec3 centre;
        private final int limit;
        private final Predicate<T> wanted;

        /** Nothing further than this can be among the results. */
        private double reach;

        Search(Vec3 centre, double within, int limit, Predicate<T> wanted) {
            this.centre = centre;
            this.limit = limit;
            this.wanted = wanted;
            reach = within;
        }

        void visit(Cube<T> cube) {
            @Nullable Cube<T>[] eighths = cube.eighths;
            if (eighths == null) {
                for (int i = 0; i < cube.points.size(); i++) {
                    consider(cube.points.get(i));
                }
                return;
            }
            // The nearest first, so that the reach has shrunk before the rest are tested.
            int first = cube.eighthOf(centre);
            for (int i = 0; i < eighths.length; i++) {
                Cube<T> eighth = eighths[first ^ i];
                if (eighth != null && eighth.distanceTo(centre) <= reach) {
                    visit(eighth);
                }
            }
        }

        private void consider(Point<T> point) {
            double distance = point.at.minus(centre).length();
            if (distance <= reach && wanted.test(point.item)) {
                best.add(new Found<>(point.item, distance));
                if (best.size() > limit) {
                    best.remove();
                }
                if (best.size() == limit) {
                    reach = best.element().distance;
                }
            }
        }
    }
}

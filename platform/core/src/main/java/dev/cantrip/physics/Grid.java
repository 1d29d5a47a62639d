package dev.cantrip.physics;

import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is near a place without looking at everything. Each thing is listed in the cells that its bounds touch,
 * and the few that would touch a great many, such as a floor, are always looked at.
 */
final class Grid<T> {
    private static final double CELL = 1;
    private static final int MOST_CELLS = 64;

    private final Map<Cell, List<Entry>> cells = new HashMap<>();
    private final Set<Entry> large = new LinkedHashSet<>();
    private final Set<Entry> all = new LinkedHashSet<>();
    private long searches;

    private record Cell(int x, int y, int z) {
        static Cell at(Vec3 point) {
            return new Cell(index(point.x()), index(point.y()), index(point.z()));
        }

        private static int index(double coordinate) {
            return (int) Math.floor(coordinate / CELL);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cell cell && x == cell.x && y == cell.y && z == cell.z;
        }

        /** A record's own hash gives neighbouring rows of cells the same numbers. */
        @Override
        public int hashCode() {
            return x * 73_856_093 ^ y * 19_349_663 ^ z * 83_492_791;
        }
    }

    private record Span(Cell low, Cell high) {
        static Span of(Bounds bounds) {
            return new Span(Cell.at(bounds.min()), Cell.at(bounds.max()));
        }

        long count() {
            return (high.x - low.x + 1L) * (high.y - low.y + 1L) * (high.z - low.z + 1L);
        }

        void forEach(Consumer<Cell> action) {
            for (int x = low.x; x <= high.x; x++) {
                for (int y = low.y; y <= high.y; y++) {
                    for (int z = low.z; z <= high.z; z++) {
                        action.accept(new Cell(x, y, z));
                    }
                }
            }
        }
    }

    /** One thing's place in the grid. */
    final class Entry {
        private final T thing;
        private Bounds bounds;
        private Span span;
        private long lastSearch;

        private Entry(T thing, Bounds bounds) {
            this.thing = thing;
            this.bounds = bounds;
            this.span = Span.of(bounds);
        }

        void move(Bounds next) {
            bounds = next;
            Span reached = Span.of(next);
            if (!reached.equals(span)) {
                unlist();
                span = reached;
                list();
            }
        }

        void remove() {
            unlist();
            all.remove(this);
        }

        private void list() {
            if (span.count() > MOST_CELLS) {
                large.add(this);
            } else {
                span.forEach(cell ->
                        cells.computeIfAbsent(cell, key -> new ArrayList<>()).add(this));
            }
        }

        private void unlist() {
            if (!large.remove(this)) {
                span.forEach(cell -> cells.computeIfPresent(cell, (key, listed) -> {
                    listed.remove(this);
                    return listed.isEmpty() ? null : listed;
                }));
            }
        }
    }

    Entry add(T thing, Bounds bounds) {
        var entry = new Entry(thing, bounds);
        entry.list();
        all.add(entry);
        return entry;
    }

    /** Visits, once and in no set order, each thing whose bounds meet these. The visitor must leave the grid alone. */
    void near(Bounds bounds, Consumer<T> visitor) {
        long search = ++searches;
        Consumer<Entry> look = entry -> {
            if (entry.lastSearch != search && entry.bounds.meets(bounds)) {
                entry.lastSearch = search;
                visitor.accept(entry.thing);
            }
        };
        Span span = Span.of(bounds);
        if (span.count() > all.size()) {
            all.forEach(look);
        } else {
            large.forEach(look);
            span.forEach(cell -> cells.getOrDefault(cell, List.of()).forEach(look));
        }
    }

    int size() {
        return all.size();
    }

    void clear() {
        cells.clear();
        large.clear();
        all.clear();
    }
}

package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.physics.Bounds;
import dev.cantrip.physics.Pose;
import dev.cantrip.physics.Rotation;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A rectangle of the world as character cells, onto which shapes cast their silhouettes. */
final class Canvas {
    /** A character cell's height over its width. */
    private static final double TALL = 2;

    /** In metres. */
    final double columnWidth;

    private final Vec3 right;
    private final Vec3 down;
    private final int columns;
    private final int rows;
    private final double left;
    private final double top;
    private final Ink[][] cells;

    record Ink(char glyph, Style style) {
        static final Ink NONE = new Ink(' ', Style.PLAIN);
    }

    /** A point or a direction, in columns and rows. */
    private record Flat(double x, double y) {
        double dot(Flat other) {
            return x * other.x + y * other.y;
        }
    }

    /** As large as fits the room, which is in cells. The two directions lie along the world's axes. */
    Canvas(Bounds frame, Vec3 right, Vec3 down, int mostColumns, int mostRows) {
        this.right = right;
        this.down = down;
        double width = Math.abs(frame.size().dot(right));
        double height = Math.abs(frame.size().dot(down));
        columnWidth = Math.max(width / mostColumns, height / (TALL * mostRows));
        columns = Math.max(1, Math.min(mostColumns, (int) Math.ceil(width / columnWidth)));
        rows = Math.max(1, Math.min(mostRows, (int) Math.ceil(height / (TALL * columnWidth))));
        left = frame.centre().dot(right) / columnWidth - columns / 2.0;
        // Rows meet at zero, so that what stands on a floor there is drawn above it.
        top = Math.rint(frame.centre().dot(down) / (TALL * columnWidth) - rows / 2.0);
        cells = new Ink[rows][columns];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, Ink.NONE));
    }

    /** Toward the viewer. */
    Vec3 outward() {
        return down.cross(right);
    }

    /** A box, a sphere or a capsule of a body with that pose. A thin one is drawn a cell thick. */
    void fill(Shape part, Pose pose, Ink ink) {
        Vec3 half = part.size().times(0.5);
        Rotation turn = pose.rotation();
        boolean round = !(part instanceof Shape.Box);
        double radius = round ? half.x() / columnWidth : 0;
        List<Flat> edges = round
                ? List.of(flat(turn.y().times(half.y() - half.x())))
                : List.of(
                        flat(turn.x().times(half.x())),
                        flat(turn.y().times(half.y())),
                        flat(turn.z().times(half.z())));
        // A silhouette is convex, so it is what lies between its two sides, seen from each of a few directions.
        List<Flat> normals =
                new ArrayList<>(List.of(new Flat(1, 0), new Flat(0, 1), new Flat(1, TALL), new Flat(1, -TALL)));
        edges.forEach(edge -> normals.add(new Flat(-edge.y, edge.x)));
        double[] reach = normals.stream()
                .mapToDouble(normal -> Math.max(
                        Math.max(Math.abs(normal.x), Math.abs(normal.y)) / 2,
                        radius * Math.hypot(normal.x, normal.y / TALL)
                                + edges.stream()
                                        .mapToDouble(edge -> Math.abs(edge.dot(normal)))
                                        .sum()))
                .toArray();
        Flat centre = point(pose.toWorld(part.at()));
        for (int row = first(centre.y - reach[1]); row < Math.min(rows, centre.y + reach[1]); row++) {
            for (int column = first(centre.x - reach[0]); column < Math.min(columns, centre.x + reach[0]); column++) {
                Flat offset = new Flat(column + 0.5 - centre.x, row + 0.5 - centre.y);
                if (IntStream.range(0, reach.length)
                        .allMatch(i -> Math.abs(offset.dot(normals.get(i))) <= reach[i] + 1e-9)) {
                    cells[row][column] = ink;
                }
            }
        }
    }

    /** The one cell that holds the point. */
    void mark(Vec3 world, Ink ink) {
        Flat at = point(world);
        if (at.x >= 0 && at.x < columns && at.y >= 0 && at.y < rows) {
            cells[(int) at.y][(int) at.x] = ink;
        }
    }

    /** Does any of it show? */
    boolean meets(Bounds bounds) {
        Flat centre = point(bounds.centre());
        Flat size = flat(bounds.size());
        return Math.abs(2 * centre.x - columns) <= columns + Math.abs(size.x)
                && Math.abs(2 * centre.y - rows) <= rows + Math.abs(size.y);
    }

    List<Text> lines() {
        List<Text> lines = new ArrayList<>();
        for (Ink[] row : cells) {
            Text line = Text.EMPTY;
            for (int start = 0, end; start < columns; start = end) {
                end = start + 1;
                while (end < columns && row[end].equals(row[start])) {
                    end++;
                }
                if (end < columns || !row[start].equals(Ink.NONE)) {
                    line = line.and(
                            row[start].style, String.valueOf(row[start].glyph).repeat(end - start));
                }
            }
            lines.add(line);
        }
        return lines;
    }

    private static int first(double edge) {
        return (int) Math.max(0, Math.floor(edge));
    }

    private Flat flat(Vec3 direction) {
        return new Flat(direction.dot(right) / columnWidth, direction.dot(down) / (TALL * columnWidth));
    }

    private Flat point(Vec3 world) {
        Flat flat = flat(world);
        return new Flat(flat.x - left, flat.y - top);
    }
}

package dev.cantrip.script.testing;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What tests have reached of their projects' rules, over any number of test files. */
public final class Coverage {
    /** What is counted of a point. A rule has one thing to reach, and the others have a yes and a no. */
    public enum Sort {
        RULE,
        GUARD,
        CHANCE
    }

    /**
     * Something to reach. It is equal in the games of all test files.
     *
     * @param what such as {@code guard 'wounded'}
     */
    public record Point(Path file, int line, int column, Sort sort, String what) {}

    /** Which of a point's sides were reached. A rule has only a yes. */
    public record Reach(Point point, boolean yes, boolean no) {}

    private final Map<Point, Reach> points = new HashMap<>();
    private final WrittenChances written = new WrittenChances();

    /** Adds the rules of the game that this test is in, and counts what runs there from now on. */
    public void watch(TestCase test, Collection<Path> scripts) {
        var watcher = new CoverageWatcher(test.context, this, written);
        scripts.forEach(script -> written.scan(script, test.context.sandbox().files()));
        test.context.game().profiler().tell(watcher);
    }

    void add(Point point) {
        points.putIfAbsent(point, new Reach(point, false, false));
    }

    /** A point that was not added, such as a chance that a test patched in, is not counted. */
    void reach(Point point, boolean side) {
        points.computeIfPresent(point, (same, was) -> new Reach(point, was.yes || side, was.no || !side));
    }

    /** Every point, in order of file and line. */
    public List<Reach> all() {
        Map<Point, Reach> all = new HashMap<>(points);
        written.neverDrawn().forEach(point -> all.put(point, new Reach(point, false, false)));
        return all.values().stream()
                .sorted(Comparator.comparing(
                        Reach::point,
                        Comparator.comparing(Point::file)
                                .thenComparingInt(Point::line)
                                .thenComparingInt(Point::column)
                                .thenComparing(Point::sort)
                                .thenComparing(Point::what)))
                .toList();
    }
}

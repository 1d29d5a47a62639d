package dev.cantrip.script.testing;

import dev.cantrip.script.testing.TestCase.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** A place in the tree of one file's tests: the file itself, a {@code describe} or a test. */
final class TestNode {
    /** What follows {@code test} or {@code describe}. */
    enum Mark {
        NONE,
        ONLY,
        SKIP,
        TODO
    }

    final List<Value> beforeEach = new ArrayList<>();
    final List<Value> afterEach = new ArrayList<>();

    /** Whether something inside it is marked {@code only}. */
    boolean holdsOnly;

    private final @Nullable TestNode parent;
    private final String name;
    private final Mark mark;

    TestNode(@Nullable TestNode parent, String name, Mark mark) {
        this.parent = parent;
        this.name = name;
        this.mark = mark;
        if (mark == Mark.ONLY && parent != null) {
            parent.path().forEach(outer -> outer.holdsOnly = true);
        }
    }

    /** From the file down to this. */
    List<TestNode> path() {
        return parent == null
                ? List.of(this)
                : Stream.concat(parent.path().stream(), Stream.of(this)).toList();
    }

    List<String> names() {
        return path().stream().skip(1).map(node -> node.name).toList();
    }

    /** It holds only once the whole file has loaded. */
    Plan plan() {
        List<TestNode> path = path();
        if (path.stream().anyMatch(node -> node.mark == Mark.TODO)) {
            return Plan.TODO;
        }
        if (path.stream().anyMatch(node -> node.mark == Mark.SKIP)) {
            return Plan.SKIP;
        }
        return path.stream().anyMatch(TestNode::isPassedOver) ? Plan.PASS_OVER : Plan.RUN;
    }

    private boolean isPassedOver() {
        return parent != null && parent.holdsOnly && mark != Mark.ONLY && !holdsOnly;
    }
}

package dev.cantrip.script.testing;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.script.ScriptTest;
import dev.cantrip.script.context.ScriptContext;
import java.util.List;
import java.util.Optional;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** A test as a script declared it. */
public final class TestCase implements ScriptTest {
    /** What its file asks to be done with it. */
    public enum Plan {
        RUN,
        SKIP,
        TODO,
        /** Another test is marked {@code only}. */
        PASS_OVER
    }

    /**
     * Why a test failed.
     *
     * @param expected with {@code received}, the two sides of a diff; both are empty if the failure compared nothing
     * @param explanation of the last hit before the failure, or empty
     */
    public record Failure(CantripException mistake, String expected, String received, String explanation) {}

    final ScriptContext context;
    final TestNode node;
    final @Nullable Value body;
    /** Its row of a table. */
    final List<Object> values;

    private final Origin origin;

    TestCase(ScriptContext context, TestNode node, Origin origin, @Nullable Value body, List<Object> values) {
        this.context = context;
        this.node = node;
        this.origin = origin;
        this.body = body;
        this.values = values;
    }

    @Override
    public String name() {
        return String.join(" > ", node.names());
    }

    /** The names of its groups and its own may be parted as in {@link #name}, or by a space alone. */
    public boolean nameContains(String part) {
        return name().contains(part) || String.join(" ", node.names()).contains(part);
    }

    @Override
    public Origin origin() {
        return origin;
    }

    public Plan plan() {
        return node.plan();
    }

    @Override
    public void run() {
        if (plan() == Plan.RUN) {
            new TestRun(this, null).failure().ifPresent(failure -> {
                throw failure.mistake();
            });
        }
    }

    /** Runs it whatever its plan. */
    public Optional<Failure> attempt(Snapshots.OfTest snapshots) {
        return new TestRun(this, snapshots).failure();
    }
}

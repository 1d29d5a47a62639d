package dev.cantrip.script.profiling;

import dev.cantrip.error.Origin;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.failure.CallStacks;
import dev.cantrip.world.Timing;
import dev.cantrip.world.calls.Stopwatch;
import dev.cantrip.world.calls.Stopwatch.Tally;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.management.ExecutionEvent;
import org.graalvm.polyglot.management.ExecutionListener;
import org.jspecify.annotations.Nullable;

/** Counts and times every call of the user's functions, on each thread by itself. */
final class FunctionTimes {
    private static final String TOP_LEVEL = ":module:eval";

    /** GraalJS's names for the code that is no function of the user's: a typed line, and a module's linking. */
    private static final List<String> UNLISTED = List.of(":program", ":module", ":module:link");

    /** GraalJS enters an async function once for each call, and enters its body again after each {@code await}. */
    private record Code(Tally tally, boolean isAsyncBody) {}

    private final class OfThread {
        final Stopwatch stopwatch = new Stopwatch(System::nanoTime);

        /** GraalJS has one event for each function, and drops it with the function's code. */
        private final Map<ExecutionEvent, Code> known = new WeakHashMap<>();

        private @Nullable ExecutionEvent latest;

        void enter(ExecutionEvent function) {
            Code code = known.computeIfAbsent(function, this::meet);
            latest = code.isAsyncBody ? null : function;
            if (code.isAsyncBody) {
                stopwatch.resume(code.tally);
            } else {
                stopwatch.enter(code.tally);
            }
        }

        /** An async function's body is first met straight after the function itself. */
        private Code meet(ExecutionEvent function) {
            return latest != null && isBodyOf(latest, function)
                    ? new Code(tally(stopwatch, latest), true)
                    : new Code(tally(stopwatch, function), false);
        }
    }

    private final SharedEngine engine;
    private final Map<Thread, OfThread> threads = new ConcurrentHashMap<>();

    FunctionTimes(SharedEngine engine) {
        this.engine = engine;
    }

    ExecutionListener attach() {
        return ExecutionListener.newBuilder()
                .roots(true)
                .sourceFilter(source -> !source.isInternal())
                .onEnter(function -> here().enter(function))
                .onReturn(event -> here().stopwatch.leave())
                .attach(engine.graal());
    }

    private OfThread here() {
        return threads.computeIfAbsent(Thread.currentThread(), thread -> new OfThread());
    }

    private static boolean isBodyOf(ExecutionEvent function, ExecutionEvent body) {
        SourceSection whole = function.getLocation();
        SourceSection part = body.getLocation();
        return whole != null
                && part != null
                && whole.getCharEndIndex() == part.getCharEndIndex()
                && Objects.equals(function.getRootName(), body.getRootName())
                && !TOP_LEVEL.equals(function.getRootName())
                && CallStacks.isAsyncShell(function.getRootName(), whole, part);
    }

    private Tally tally(Stopwatch stopwatch, ExecutionEvent function) {
        String root = String.valueOf(function.getRootName());
        Origin origin = engine.running()
                .map(sandbox -> sandbox.places().startOf(function.getLocation()))
                .orElse(Origin.UNKNOWN);
        if (!origin.isKnown() || UNLISTED.contains(root)) {
            return new Tally();
        }
        String name = CallStacks.functionName(root);
        return stopwatch.tally(
                root.equals(TOP_LEVEL) ? "(top level)" : name.isEmpty() ? "(no name)" : name, origin, "");
    }

    void leaveAll() {
        threads.values().forEach(thread -> thread.stopwatch.leaveAll());
    }

    void reset() {
        threads.clear();
    }

    List<Timing> timings() {
        return Stopwatch.summed(threads.values().stream().flatMap(thread -> thread.stopwatch.timings().stream()));
    }
}

package dev.cantrip.script.profiling;

import dev.cantrip.error.Origin;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.failure.CallStacks;
import dev.cantrip.world.Timing;
import dev.cantrip.world.calls.Stopwatch;
import dev.cantrip.world.calls.Stopwatch.Tally;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.graalvm.polyglot.management.ExecutionEvent;
import org.graalvm.polyglot.management.ExecutionListener;

/** Counts and times every call of the user's functions, on each thread by itself. */
final class FunctionTimes {
    private static final String TOP_LEVEL = ":module:eval";

    /** GraalJS's names for the code that is no function of the user's: a typed line, and a module's linking. */
    private static final List<String> UNLISTED = List.of(":program", ":module", ":module:link");

    /** @param known GraalJS has one event for each function, and drops it with the function's code */
    private record OfThread(Stopwatch stopwatch, Map<ExecutionEvent, Tally> known) {}

    private final SharedEngine engine;
    private final Map<Thread, OfThread> threads = new ConcurrentHashMap<>();

    FunctionTimes(SharedEngine engine) {
        this.engine = engine;
    }

    ExecutionListener attach() {
        return ExecutionListener.newBuilder()
                .roots(true)
                .sourceFilter(source -> !source.isInternal())
                .onEnter(this::enter)
                .onReturn(event -> here().stopwatch.leave())
                .attach(engine.graal());
    }

    private OfThread here() {
        return threads.computeIfAbsent(
                Thread.currentThread(), thread -> new OfThread(new Stopwatch(System::nanoTime), new WeakHashMap<>()));
    }

    private void enter(ExecutionEvent function) {
        OfThread thread = here();
        thread.stopwatch.enter(thread.known.computeIfAbsent(function, first -> tally(thread.stopwatch, first)));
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

package dev.cantrip.script.engine;

import com.oracle.truffle.api.Truffle;
import dev.cantrip.script.ScriptLimits;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;

/** What every context shares: GraalJS's engine with its parsed code, and the watchdog. */
public final class SharedEngine implements AutoCloseable {
    private static final String SECOND_TIER = "engine.LastTierCompilationThreshold";

    /**
     * The JIT's second tier takes many times as long to compile as its first, and gains little on rules, which mostly call
     * Java. So it is kept for functions that go on being called. GraalJS's own figure is 10,000.
     */
    private static final String CALLS_BEFORE_SECOND_TIER = "5000000";

    final Map<Object, Object> shared = new ConcurrentHashMap<>();
    private final ScriptLimits limits;
    private final Engine graal = start();
    private final Watchdog watchdog = new Watchdog();
    private final Set<Sandbox> open = ConcurrentHashMap.newKeySet();

    /** GraalJS keeps parsed code only while its source is held. */
    private final Map<String, org.graalvm.polyglot.Source> sources = new ConcurrentHashMap<>();

    public SharedEngine(ScriptLimits limits) {
        this.limits = limits;
    }

    /** Whether the JVM was started with the JIT, and GraalJS could use it. */
    public static boolean compiles() {
        return !Truffle.getRuntime().getName().equals("Interpreted");
    }

    public static void preload() {
        try (Engine engine = start();
                Context context = Context.newBuilder("js").engine(engine).build()) {
            context.eval("js", "0");
        }
    }

    private static Engine start() {
        Engine.Builder engine = Engine.newBuilder("js").option("engine.WarnInterpreterOnly", "false");
        if (compiles() && System.getProperty("polyglot." + SECOND_TIER) == null) {
            // Splitting would copy the binding's few functions for each call, and each copy would be compiled.
            engine.allowExperimentalOptions(true)
                    .option(SECOND_TIER, CALLS_BEFORE_SECOND_TIER)
                    .option("engine.Splitting", "false");
        }
        return engine.build();
    }

    public ScriptLimits limits() {
        return limits;
    }

    /** Stops whatever script is running, from any thread. */
    public void interrupt() {
        watchdog.interruptAll();
    }

    @Override
    public void close() {
        List.copyOf(open).forEach(Sandbox::close);
        watchdog.close();
        graal.close();
    }

    Engine graal() {
        return graal;
    }

    org.graalvm.polyglot.Source library(String name) {
        return sources.computeIfAbsent(
                name,
                file -> org.graalvm.polyglot.Source.newBuilder("js", Resources.read(file), "cantrip:" + file)
                        .mimeType(Sandbox.MODULE)
                        .buildLiteral());
    }

    void opened(Sandbox sandbox) {
        open.add(sandbox);
        watchdog.add(sandbox.runningCalls());
    }

    void closed(Sandbox sandbox) {
        watchdog.remove(sandbox.runningCalls());
        open.remove(sandbox);
    }
}

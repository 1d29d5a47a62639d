package dev.cantrip.script.engine;

import com.oracle.truffle.api.Truffle;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.ScriptFrame;
import dev.cantrip.script.ScriptLimits;
import dev.cantrip.script.ScriptOptions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;

/** What every context shares: GraalJS's engine with its parsed code, and the watchdog. */
public final class SharedEngine implements AutoCloseable {
    private static final String SECOND_TIER = "engine.LastTierCompilationThreshold";

    /**
     * The JIT's second tier takes many times as long to compile as its first, and gains little on rules, which mostly call
     * Java. So it is kept for functions that go on being called. GraalJS's own figure is 10,000. While its compiler is idle,
     * it waits for only a tenth as many.
     */
    private static final String CALLS_BEFORE_SECOND_TIER = "50000000";

    private final Map<Object, Object> shared = new ConcurrentHashMap<>();
    private final ScriptLimits limits;
    private final List<Tool> tools;
    private final Engine graal;
    private final Watchdog watchdog = new Watchdog();
    private final Set<Sandbox> open = ConcurrentHashMap.newKeySet();
    private volatile Consumer<Sandbox> onOpened = sandbox -> {};

    /** GraalJS keeps parsed code only while its source is held. */
    private final Map<String, org.graalvm.polyglot.Source> sources = new ConcurrentHashMap<>();

    private SharedEngine(ScriptOptions options, Engine graal) {
        limits = options.limits();
        tools = options.tools();
        this.graal = graal;
    }

    public static SharedEngine start(ScriptOptions options) {
        Engine.Builder builder = builder();
        options.tools().forEach(tool -> tool.configure(builder));
        var engine = new SharedEngine(options, builder.build());
        options.tools().forEach(tool -> tool.started(engine));
        return engine;
    }

    /** Whether the JVM was started with the JIT, and GraalJS could use it. */
    public static boolean compiles() {
        return !Truffle.getRuntime().getName().equals("Interpreted");
    }

    public static void preload() {
        try (Engine engine = builder().build();
                Context context = Context.newBuilder("js").engine(engine).build()) {
            context.eval("js", "0");
        }
    }

    private static Engine.Builder builder() {
        Engine.Builder engine = Engine.newBuilder("js").option("engine.WarnInterpreterOnly", "false");
        if (compiles() && System.getProperty("polyglot." + SECOND_TIER) == null) {
            // Splitting would copy the binding's few functions for each call, and each copy would be compiled.
            engine.allowExperimentalOptions(true)
                    .option(SECOND_TIER, CALLS_BEFORE_SECOND_TIER)
                    .option("engine.Splitting", "false");
        }
        return engine;
    }

    public ScriptLimits limits() {
        return limits;
    }

    /** Stops whatever script is running, from any thread. */
    public void interrupt() {
        watchdog.interruptAll();
        tools.forEach(Tool::interrupted);
    }

    /** From any thread. While a debugger has a script paused, what it uses counts against no limit. */
    public void suspendLimits(boolean suspended) {
        open.forEach(sandbox -> sandbox.runningCalls().suspendLimits(suspended));
    }

    /** What all of its contexts share under that key. The first to ask makes it. */
    public <T> T shared(Object key, Class<T> type, Supplier<T> maker) {
        return type.cast(shared.computeIfAbsent(key, absent -> maker.get()));
    }

    /** Those that are open. */
    public Stream<Sandbox> sandboxes() {
        return open.stream();
    }

    /** The one whose code this thread is running. */
    public Optional<Sandbox> running() {
        return sandboxes().filter(Sandbox::isRunning).findAny();
    }

    /** Gives a failure that no script threw the calls that are in progress. */
    public CantripException withRunningStack(CantripException failure) {
        List<ScriptFrame> stack = failure.stack().isEmpty() ? runningStack() : List.of();
        return stack.isEmpty() ? failure : failure.withStack(stack);
    }

    List<ScriptFrame> runningStack() {
        return running().map(sandbox -> sandbox.stacks().now()).orElse(List.of());
    }

    /** The listener is told on the thread that opens each. */
    public void whenOpened(Consumer<Sandbox> listener) {
        onOpened = onOpened.andThen(listener);
    }

    @Override
    public void close() {
        List.copyOf(open).forEach(Sandbox::close);
        watchdog.close();
        graal.close();
    }

    public Engine graal() {
        return graal;
    }

    org.graalvm.polyglot.Source library(String name) {
        return sources.computeIfAbsent(
                name,
                file -> org.graalvm.polyglot.Source.newBuilder("js", Resources.read(file), "cantrip:" + file)
                        .mimeType(Sandbox.MODULE)
                        .internal(true)
                        .buildLiteral());
    }

    void opened(Sandbox sandbox) {
        open.add(sandbox);
        watchdog.add(sandbox.runningCalls());
        onOpened.accept(sandbox);
    }

    void closed(Sandbox sandbox) {
        watchdog.remove(sandbox.runningCalls());
        open.remove(sandbox);
    }
}

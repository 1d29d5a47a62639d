package dev.cantrip.script.engine;

import dev.cantrip.script.ScriptLimits;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.graalvm.polyglot.Engine;

/** What every context shares: GraalJS's engine with its parsed code, and the watchdog. */
public final class SharedEngine implements AutoCloseable {
    final Map<Object, Object> shared = new ConcurrentHashMap<>();
    private final ScriptLimits limits;
    private final Engine graal = builder().build();
    private final Watchdog watchdog = new Watchdog();
    private final Set<Sandbox> open = ConcurrentHashMap.newKeySet();

    /** GraalJS keeps parsed code only while its source is held. */
    private final Map<String, org.graalvm.polyglot.Source> sources = new ConcurrentHashMap<>();

    public SharedEngine(ScriptLimits limits) {
        this.limits = limits;
    }

    public static Engine.Builder builder() {
        return Engine.newBuilder("js").option("engine.WarnInterpreterOnly", "false");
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

    org.graalvm.polyglot.Source generated(String code) {
        return sources.computeIfAbsent(
                code,
                text -> org.graalvm.polyglot.Source.newBuilder("js", text, "cantrip:generated")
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

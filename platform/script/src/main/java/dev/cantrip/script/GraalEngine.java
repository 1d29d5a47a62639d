package dev.cantrip.script;

import dev.cantrip.world.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.graalvm.polyglot.Engine;

/** What every context shares: GraalJS's engine with its parsed code, and the watchdog. */
final class GraalEngine implements ScriptEngine {
    private final ScriptOptions options;
    private final Engine graal = builder().build();
    private final Watchdog watchdog = new Watchdog();
    private final Set<Sandbox> open = ConcurrentHashMap.newKeySet();
    private final Queue<Realm> loaded = new ConcurrentLinkedQueue<>();
    /** GraalJS keeps parsed code only while its source is held. */
    private final Map<String, org.graalvm.polyglot.Source> libraries = new ConcurrentHashMap<>();

    GraalEngine(ScriptOptions options) {
        this.options = options;
    }

    static Engine.Builder builder() {
        return Engine.newBuilder("js").option("engine.WarnInterpreterOnly", "false");
    }

    @Override
    public Scripts load(Game game, Path root, List<Path> modules) {
        return LoadedScripts.load(this, game, root, modules);
    }

    @Override
    public Session session(Game game, Path root, Consumer<PluginRequirement> plugins) {
        return new PromptSession(new Realm(this, game, root, options.console()), plugins, () -> loadedInto(game));
    }

    private List<Realm> loadedInto(Game game) {
        return loaded.stream().filter(realm -> realm.game().equals(game)).toList();
    }

    @Override
    public void interrupt() {
        watchdog.interruptAll();
    }

    @Override
    public void close() {
        List.copyOf(open).forEach(Sandbox::close);
        loaded.clear();
        watchdog.close();
        graal.close();
    }

    ScriptOptions options() {
        return options;
    }

    Engine graal() {
        return graal;
    }

    org.graalvm.polyglot.Source library(String name) {
        return libraries.computeIfAbsent(
                name,
                file -> org.graalvm.polyglot.Source.newBuilder("js", Resources.read(file), "cantrip:" + file)
                        .mimeType(Sandbox.MODULE)
                        .buildLiteral());
    }

    /** Lets a prompt on the same game import its modules, until it is {@link #withdraw withdrawn}. */
    void offer(Realm scripts) {
        loaded.add(scripts);
    }

    void withdraw(Realm scripts) {
        loaded.remove(scripts);
    }

    void opened(Sandbox sandbox) {
        open.add(sandbox);
        watchdog.add(sandbox.watch());
    }

    void closed(Sandbox sandbox) {
        watchdog.remove(sandbox.watch());
        open.remove(sandbox);
    }
}

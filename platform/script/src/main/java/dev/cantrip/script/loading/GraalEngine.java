package dev.cantrip.script.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.exports.ScriptExports;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.PluginSupply;
import dev.cantrip.script.profiling.Profile;
import dev.cantrip.script.prompt.PromptSession;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.world.Game;
import dev.cantrip.world.rules.FeatureSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** The script engine, on GraalJS. */
public final class GraalEngine implements ScriptEngine {
    private final ScriptOptions options;
    private final SharedEngine shared;
    private final Queue<ScriptContext> loaded = new ConcurrentLinkedQueue<>();

    public GraalEngine(ScriptOptions options) {
        this.options = options;
        shared = SharedEngine.start(options);
    }

    @Override
    public Scripts load(Game game, Path root, List<Path> modules) {
        var loadedAlready = new PluginSupply() {
            @Override
            public FeatureSet features() {
                return game.registry().features();
            }

            @Override
            public void require(PluginRequirement plugin) {
                String module = "plugin:" + plugin.id();
                if (plugin.isImport()
                        && features().features().stream()
                                .noneMatch(each -> each.module().equals(module))) {
                    throw new CantripException("The plugin " + Names.quote(plugin.id()) + " is not loaded.");
                }
            }
        };
        return load(game, root, modules, loadedAlready, List.of());
    }

    @Override
    public Scripts load(Game game, Path root, List<Path> modules, PluginSupply plugins, List<PluginScripts> ofPlugins) {
        return LoadedScripts.load(
                this, console -> ScriptExports.newContext(shared, game, root, console), modules, plugins, ofPlugins);
    }

    @Override
    public Session session(Game game, Path root, Consumer<PluginRequirement> plugins) {
        return new PromptSession(
                ScriptExports.newContext(shared, game, root, options.console()),
                plugins,
                () -> loaded.stream()
                        .filter(context -> context.game().equals(game))
                        .toList());
    }

    @Override
    public Profile profile() {
        return Profile.of(shared);
    }

    @Override
    public void interrupt() {
        shared.interrupt();
    }

    @Override
    public void close() {
        loaded.clear();
        shared.close();
    }

    ScriptOptions options() {
        return options;
    }

    /** Lets a prompt on the same game import its modules, until it is {@link #withdraw withdrawn}. */
    void offer(ScriptContext scripts) {
        loaded.add(scripts);
    }

    void withdraw(ScriptContext scripts) {
        loaded.remove(scripts);
    }
}

package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.StoppedException;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.loading.GraalEngine;
import dev.cantrip.script.loading.PluginScripts;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.PluginSupply;
import dev.cantrip.script.profiling.Profile;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.world.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs JavaScript for any number of games. Making one is slow and its contexts are cheap, so keep one for as long as
 * scripts may be loaded. It can be shared between threads; what it returns belongs to the thread of its game.
 */
public interface ScriptEngine extends AutoCloseable {
    /** An engine with the default limits, whose scripts print to the standard streams. */
    static ScriptEngine create() {
        return create(ScriptOptions.defaults());
    }

    static ScriptEngine create(ScriptOptions options) {
        return new GraalEngine(options);
    }

    /**
     * Runs the top level of each module once, in order, in a fresh context. The game is not changed, and the user's
     * mistakes are not thrown: see {@link Scripts#mistakes()}.
     *
     * @param root the project's folder; scripts can read nothing outside it
     * @param modules each absolute or relative to that folder; one outside it makes its own folder readable too
     */
    Scripts load(Game game, Path root, List<Path> modules);

    /** The same, for plugins that the game is about to be given along with the scripts. Theirs run first, in order. */
    @Internal
    Scripts load(Game game, Path root, List<Path> modules, PluginSupply plugins, List<PluginScripts> ofPlugins);

    /**
     * Opens a context for lines typed at a prompt.
     *
     * @param plugins told of each {@code requirePlugin}, which it refuses by throwing {@link CantripException}
     */
    @Internal
    Session session(Game game, Path root, Consumer<PluginRequirement> plugins);

    /** The times of its functions and its games' rules. */
    @Internal
    Profile profile();

    /** Stops whatever script is running, from any thread. The call that started it throws {@link StoppedException}. */
    void interrupt();

    /** Closes every context that is still open. */
    @Override
    void close();

    /** Loads GraalJS on this thread, so that the first engine starts sooner. */
    @Internal
    static void preload() {
        SharedEngine.preload();
    }
}

package dev.cantrip.runtime.loading;

import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.plugins.BundledPlugins;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.world.Game;
import java.nio.file.Path;
import java.util.List;

/** Loads one project any number of times, on any threads. Copies share parsed code, and no context or plugin. */
public final class ProjectCopies implements AutoCloseable {
    private final ProjectFiles files;
    private final ProjectOptions options;
    private final ScriptEngine engine;

    /** A game with the project's rules. It belongs to the thread that opened it. */
    public record Copy(Game game, List<String> warnings, Runnable closer) {}

    /** The trace is off, whatever the options say, and scripts print to this console. */
    public ProjectCopies(Path folderOrFile, ProjectOptions options, ScriptConsole console) {
        this(ProjectFiles.find(folderOrFile), options, console);
    }

    public ProjectCopies(ProjectFiles files, ProjectOptions options, ScriptConsole console) {
        this.files = files;
        this.options = options.withTrace(false).withReadOnly(true).withPluginConsole(console);
        engine = ScriptEngine.create(options.scripts().withConsole(console));
    }

    /**
     * Loads it once more, for the calling thread.
     *
     * @throws CantripException with the mistakes that keep it from loading
     */
    public Copy open() {
        Loader loader = new Loader(files, options, engine, new BundledPlugins(options));
        try {
            loader.open();
            return new Copy(loader.game(), loader.warnings(), loader::close);
        } catch (RuntimeException e) {
            loader.close();
            throw e;
        }
    }

    /** Stops the scripts of every copy, from any thread. */
    public void interrupt() {
        engine.interrupt();
    }

    @Override
    public void close() {
        engine.close();
    }
}

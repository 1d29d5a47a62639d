package dev.cantrip.plugin;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.plugin.running.Extensions;
import dev.cantrip.plugin.running.JarLoader;
import dev.cantrip.plugin.running.PluginHost;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;

/** What a plugin is given: settings, a data folder, a log, and the extensions that other plugins offer it. */
public final class PluginContext {
    private final String id;
    private final PluginHost host;
    private final Logger log;
    private final Extensions extensions;
    private final Settings settings;

    @Internal
    public PluginContext(String id, PluginHost host, Logger log, Extensions extensions) {
        this.id = id;
        this.host = host;
        this.log = log;
        this.extensions = extensions;
        settings = new Settings(id, host.settings(id));
    }

    /**
     * That of the plugin whose jar holds this class. Each game loads its own copy of a plugin's classes, so the result may
     * be kept in a static field.
     *
     * @throws CantripException if the class was not loaded as part of a plugin
     */
    public static PluginContext of(Class<?> classOfThePlugin) {
        if (classOfThePlugin.getClassLoader() instanceof JarLoader loader) {
            return loader.context();
        }
        throw new CantripException("The class " + classOfThePlugin.getName()
                + " was not loaded from a plugin's jar. In a test, load the jar with the test kit's PluginGame.");
    }

    public String id() {
        return id;
    }

    public Settings settings() {
        return settings;
    }

    /**
     * The project's {@code plugin-data/ID}, which this call makes. It outlasts upgrades and removal. Tests, checks,
     * simulations and read-only projects get a temporary copy.
     */
    public Path dataFolder() {
        return host.dataFolder(id);
    }

    /** It prints {@code info}, {@code warn} and {@code error} where scripts' {@code console} does, after the plugin's id. */
    public Logger log() {
        return log;
    }

    /**
     * The extensions of every running plugin that implement an interface, by ordinal and then in the order of their plugins.
     * The list is a view, which follows installs, upgrades and removals: keep it, and not its items. It is empty in {@code
     * start()} and in constructors. If {@code register} or {@code declare} reads it, the plugin's extensions register again
     * whenever the plugins change.
     */
    public <T> List<T> extensions(Class<T> point) {
        return extensions.view(point);
    }
}

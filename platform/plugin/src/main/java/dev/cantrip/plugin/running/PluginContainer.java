package dev.cantrip.plugin.running;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.PluginContext;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.plugin.jar.Versions;
import dev.cantrip.plugin.weaving.Watchdog;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.pf4j.DefaultPluginManager;
import org.pf4j.Plugin;
import org.pf4j.PluginState;
import org.pf4j.PluginWrapper;
import org.pf4j.asm.ExtensionInfo;

/**
 * The class loader and life cycle of one plugin.
 *
 * <p>Each plugin has a PF4J manager to itself, which knows only it and its dependencies. A shared manager holds one
 * version of an id, so an upgrade would have to unload the working version before trying the new one. The plugin's code
 * is called from here and not by the manager, which would log a failure and carry on.
 */
final class PluginContainer extends DefaultPluginManager {
    final PluginCode code;
    private final PluginJar jar;
    private final JarLoader loader;
    private final PluginWrapper wrapper;
    private @Nullable Plugin started;

    private PluginContainer(PluginJar jar, List<PluginContainer> dependencies, PluginContext context, Watchdog watchdog)
            throws IOException {
        // PF4J looks in this folder for its lists of plugins, and needs a path on the disk. No jar has them.
        super(Path.of(jar.file().toString()));
        this.jar = jar;
        loader = new JarLoader(this, jar, context, watchdog);
        code = new PluginCode(jar, loader.code());
        wrapper = new PluginWrapper(this, jar.descriptor(), jar.file(), loader);
        setSystemVersion(Versions.HOST);
        admit(wrapper);
        dependencies.forEach(dependency -> admit(dependency.wrapper));
    }

    /** Runs none of the plugin's code. The caller must {@link #close} it, whether or not it starts. */
    static PluginContainer open(
            PluginJar jar, List<PluginContainer> dependencies, PluginContext context, Watchdog watchdog) {
        try {
            return new PluginContainer(jar, dependencies, context, watchdog);
        } catch (IOException e) {
            throw new CantripException("The " + jar + " cannot be copied to a temporary file: " + e.getMessage() + ".");
        }
    }

    private void admit(PluginWrapper plugin) {
        plugins.put(plugin.getPluginId(), plugin);
        pluginClassLoaders.put(plugin.getPluginId(), plugin.getPluginClassLoader());
    }

    void start() {
        String name = jar.descriptor().getPluginClass();
        Plugin plugin = code.call("creating " + name, () -> newPlugin(loader.loadClass(name)));
        wrapper.setPluginFactory(ignored -> plugin);
        code.run("start()", plugin::start);
        wrapper.setPluginState(PluginState.STARTED);
        started = plugin;
    }

    private Plugin newPlugin(Class<?> type) throws ReflectiveOperationException {
        if (!Plugin.class.isAssignableFrom(type)) {
            throw new CantripException("a Plugin-Class must extend org.pf4j.Plugin.");
        }
        for (Constructor<?> constructor : type.getConstructors()) {
            if (List.of(constructor.getParameterTypes()).equals(List.of(PluginWrapper.class))) {
                return (Plugin) constructor.newInstance(wrapper);
            }
        }
        return (Plugin) type.getConstructor().newInstance();
    }

    /**
     * Makes an instance of each extension, by ordinal and then by name, but for those that ask for an optional dependency
     * which is absent.
     */
    List<Extensions.Instance> newExtensions() {
        Map<Integer, List<String>> byOrdinal = new TreeMap<>();
        for (String name : jar.extensionClasses()) {
            // From the class's bytes, since one that needs an absent plugin cannot be loaded.
            ExtensionInfo info = code.call(
                            "reading " + name, () -> Optional.ofNullable(ExtensionInfo.load(name, loader)))
                    .orElse(null);
            if (info == null || plugins.keySet().containsAll(info.getPlugins())) {
                byOrdinal
                        .computeIfAbsent(info == null ? 0 : info.getOrdinal(), ordinal -> new ArrayList<>())
                        .add(name);
            }
        }
        return byOrdinal.entrySet().stream()
                .flatMap(each -> each.getValue().stream()
                        .map(name -> new Extensions.Instance(each.getKey(), newExtension(name))))
                .toList();
    }

    /** PF4J's own would look only in this plugin and its dependencies, and make new instances. */
    @Override
    public <T> List<T> getExtensions(Class<T> point) {
        return loader.context().extensions(point);
    }

    private Object newExtension(String name) {
        return code.call(
                "creating " + name,
                () -> loader.loadClass(name).getConstructor().newInstance());
    }

    /** Releases everything, even if the plugin's {@code stop} throws; returns what went wrong. */
    List<String> close() {
        List<String> warnings = new ArrayList<>();
        try {
            if (started != null) {
                code.run("stop()", started::stop);
            }
        } catch (CantripException e) {
            warnings.add(e.getMessage());
        }
        started = null;
        wrapper.setPluginState(PluginState.UNLOADED);
        try {
            loader.close();
        } catch (IOException e) {
            warnings.add("The " + jar + " could not be closed: " + e.getMessage() + ".");
        }
        return warnings;
    }
}

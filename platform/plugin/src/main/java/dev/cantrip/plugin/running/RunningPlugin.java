package dev.cantrip.plugin.running;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.plugin.PluginContext;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.world.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A plugin that has started, and the rules that its extensions gave. Holding one keeps its class loader alive. */
public final class RunningPlugin {
    private final PluginJar jar;
    private final List<RunningPlugin> dependencies;
    private final PluginHost host;
    private final PluginContext context;
    private final PluginContainer container;
    private final List<Extensions.Instance> extensions;

    /** Its own extensions, and those of the plugins that run with it. */
    private final Extensions visible;

    private Rules rules;

    /** Those that the game has, which differ from {@link #rules} while a load is being prepared. */
    private Rules inForce;

    /**
     * @param among the plugins that it ran with, if its extensions read an extension point to make them
     * @param mistakes why they could not be made again for those plugins
     */
    private record Rules(Source source, @Nullable List<RunningPlugin> among, List<CantripException> mistakes) {
        boolean holdAmong(List<RunningPlugin> plugins) {
            return among == null || among.equals(plugins);
        }
    }

    /** Starts it, all or nothing: if any extension fails, the plugin is stopped again. */
    RunningPlugin(PluginJar jar, List<RunningPlugin> dependencies, PluginHost host) {
        this.jar = jar;
        this.dependencies = List.copyOf(dependencies);
        this.host = host;
        var log = new PluginLog(jar.id(), host);
        visible = new Extensions(log);
        context = new PluginContext(jar.id(), host, log, visible);
        container = PluginContainer.open(
                jar, dependencies.stream().map(each -> each.container).toList(), context, host.watchdog());
        try {
            container.start();
            extensions = container.newExtensions();
            visible.show(extensions);
            rules = register(List.of(this));
        } catch (CantripException e) {
            container.close();
            throw e;
        }
        inForce = rules;
        context.settings().finishStart();
    }

    private Rules register(List<RunningPlugin> among) {
        Source source = Source.ofPlugin(
                jar.id(), dependencies.stream().map(each -> each.jar.id()).toList());
        var registration = new Registration(source, Origin.of(jar.id() + ".jar", 0));
        boolean dependsOnOthers = visible.areReadBy(() -> extensions.stream()
                .map(Extensions.Instance::object)
                .forEach(each ->
                        container.code.run("registering " + each.getClass().getName(), () -> registration.add(each))));
        source.madeFrom(jar.checksum());
        return new Rules(source, dependsOnOthers ? among : null, List.of());
    }

    /**
     * Lets each of these plugins see the extensions of all. One starts before those that implement its extension points,
     * so if it read them as it registered, it registers again.
     */
    static void link(List<RunningPlugin> plugins) {
        List<Extensions.Instance> all =
                plugins.stream().flatMap(each -> each.extensions.stream()).toList();
        plugins.forEach(each -> each.visible.show(all));
        plugins.forEach(each -> each.follow(plugins));
    }

    private void follow(List<RunningPlugin> plugins) {
        if (inForce.holdAmong(plugins)) {
            rules = inForce;
        } else if (!rules.holdAmong(plugins)) {
            try {
                rules = register(plugins);
            } catch (CantripException e) {
                rules = new Rules(inForce.source, plugins, List.of(e));
            }
        }
    }

    /** Call after every load with the plugins that the game is left with, so that they stop referring to any others. */
    public static void settle(List<RunningPlugin> plugins) {
        link(plugins);
        plugins.forEach(each -> each.inForce = each.rules);
    }

    /** Whether the load that is being prepared gave it a new {@link #source}. */
    public boolean hasRegisteredAgain() {
        return !rules.equals(inForce);
    }

    /** What is wrong with it in the load that is being prepared. Ask once its scripts have run. */
    public List<CantripException> mistakes() {
        List<CantripException> found = new ArrayList<>(rules.mistakes);
        found.addAll(context.settings().mistakesIn(host.settings(jar.id())));
        return found;
    }

    public PluginJar jar() {
        return jar;
    }

    public PluginContext context() {
        return context;
    }

    /** Its rules, for a game to load. Unload them before the plugin is stopped. */
    public Source source() {
        return rules.source;
    }

    /** Present if it has no extensions, which is most often a fault in its build. */
    public Optional<String> warning() {
        if (!jar.extensionClasses().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("The " + jar + " has no extensions: mark its classes with @Extension, and put PF4J on the"
                + " compiler's annotationProcessorPaths.");
    }

    /** Whether starting that jar on those dependencies, with the project's settings, would only give this again. */
    boolean runs(PluginJar wanted, List<RunningPlugin> wantedDependencies) {
        return jar.equals(wanted)
                && dependencies.equals(wantedDependencies)
                && !context.settings().areOutdatedBy(host.settings(jar.id()));
    }

    List<String> stop() {
        // The others may have stopped already. And a thread that outlives it must not keep them.
        visible.show(extensions);
        return container.close();
    }
}

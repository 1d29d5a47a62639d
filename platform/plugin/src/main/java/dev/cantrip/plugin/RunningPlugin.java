package dev.cantrip.plugin;

import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Execution;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Origin;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Guard;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.RuleEntry;
import java.util.List;
import java.util.Optional;

/** A plugin that has started, and the rules that its extensions gave. Holding one keeps its class loader alive. */
@Internal
public final class RunningPlugin {
    private final PluginJar jar;
    private final List<RunningPlugin> dependencies;
    private final Container container;
    private final Source source;

    private RunningPlugin(PluginJar jar, List<RunningPlugin> dependencies, Container container) {
        this.jar = jar;
        this.dependencies = List.copyOf(dependencies);
        this.container = container;
        source = Source.ofPlugin(
                jar.id(), dependencies.stream().map(each -> each.jar.id()).toList());
    }

    /** All or nothing: if any extension fails, the plugin is stopped again. */
    static RunningPlugin start(PluginJar jar, List<RunningPlugin> dependencies) {
        Container container = Container.open(
                jar, dependencies.stream().map(each -> each.container).toList());
        try {
            container.start();
            RunningPlugin plugin = new RunningPlugin(jar, dependencies, container);
            for (Object extension : container.newExtensions()) {
                PluginCode.run(jar, "registering " + extension.getClass().getName(), () -> plugin.register(extension));
            }
            return plugin;
        } catch (CantripException e) {
            container.close();
            throw e;
        }
    }

    private void register(Object extension) {
        Origin origin = Origin.of(jar.id() + ".jar", 0);
        if (extension instanceof ExecutionExtension code) {
            Execution.Builder builder = Execution.named(nameOf(code)).at(origin);
            code.configure(builder);
            add(code, builder.runs(code::execute));
        }
        if (extension instanceof CalculationExtension code) {
            Calculation.Builder builder = Calculation.named(nameOf(code)).at(origin);
            code.configure(builder);
            add(code, builder.computes(code::calculate));
        }
        if (extension instanceof GuardExtension code) {
            add(code, Guard.named(nameOf(code)).at(origin).tests(code::test));
        }
        if (extension instanceof FeatureExtension code) {
            source.add(code);
        }
        if (extension instanceof RegistryExtension code) {
            code.register(source);
        }
    }

    private static String nameOf(RuleExtension extension) {
        String name = extension.name();
        if (name == null) {
            throw new CantripException("its name() is null.");
        }
        return name;
    }

    private void add(RuleExtension extension, Definition rule) {
        source.add(new RuleEntry(rule, extension.replaces(), rule));
    }

    public PluginJar jar() {
        return jar;
    }

    /** Its rules, for a game to load. Unload them before the plugin is stopped. */
    public Source source() {
        return source;
    }

    /** Present if it has no extensions, which is most often a fault in its build. */
    public Optional<String> warning() {
        if (!jar.extensionClasses().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("The " + jar + " has no extensions: mark its classes with @Extension, and put PF4J on the"
                + " compiler's annotationProcessorPaths.");
    }

    /** Whether starting that jar on those dependencies would only give this again. */
    boolean runs(PluginJar wanted, List<RunningPlugin> wantedDependencies) {
        return jar.equals(wanted) && dependencies.equals(wantedDependencies);
    }

    List<String> stop() {
        return container.close();
    }
}

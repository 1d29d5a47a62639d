package dev.cantrip.plugin.running;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.plugin.running.PluginSet.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pf4j.PluginDependency;

/** Works out one {@link PluginSet} from another, starting each plugin after its dependencies. */
final class PluginStarter {
    private final PluginSet previous;
    private final Exclusions exclusions;
    private final Map<String, PluginJar> wanted = new LinkedHashMap<>();
    private final Map<String, RunningPlugin> running = new LinkedHashMap<>();
    private final List<Refusal> refusals = new ArrayList<>();
    private final Set<String> visited = new HashSet<>();

    /** The chain of dependents that led to the plugin being started. */
    private final List<String> waiting = new ArrayList<>();

    PluginStarter(PluginSet previous, List<PluginJar> jars, Exclusions exclusions) {
        this.previous = previous;
        this.exclusions = exclusions;
        for (PluginJar jar : jars) {
            PluginJar first = wanted.putIfAbsent(jar.id(), jar);
            if (first != null) {
                String both = fileName(first) + " and " + fileName(jar);
                refusals.add(new Refusal(
                        jar, new CantripException(both + " are both the plugin '" + jar.id() + "': delete one.")));
            }
        }
    }

    private static String fileName(PluginJar jar) {
        return Names.quote(String.valueOf(jar.file().getFileName()));
    }

    PluginSet run() {
        wanted.values().forEach(this::start);
        List<RunningPlugin> started = List.copyOf(running.values());
        RunningPlugin.link(started);
        return new PluginSet(previous.host, started, refusals);
    }

    private void start(PluginJar jar) {
        if (!visited.add(jar.id())) {
            return;
        }
        waiting.add(jar.id());
        try {
            List<RunningPlugin> dependencies = new ArrayList<>();
            for (PluginDependency dependency : jar.descriptor().getDependencies()) {
                RunningPlugin found = resolve(jar, dependency);
                if (found != null) {
                    dependencies.add(found);
                }
            }
            exclusions.check(jar, List.copyOf(running.values()));
            running.put(
                    jar.id(),
                    previous.plugins().stream()
                            .filter(plugin -> plugin.runs(jar, dependencies))
                            .findFirst()
                            .orElseGet(() -> new RunningPlugin(jar, dependencies, previous.host)));
        } catch (CantripException e) {
            refusals.add(new Refusal(jar, e));
        } finally {
            waiting.remove(jar.id());
        }
    }

    /** The running dependency, or null for an optional one that is absent. */
    private @Nullable RunningPlugin resolve(PluginJar jar, PluginDependency dependency) {
        String id = dependency.getPluginId();
        if (waiting.contains(id)) {
            String circle = String.join(" → ", waiting.subList(waiting.indexOf(id), waiting.size())) + " → " + id;
            throw new CantripException("The " + jar + " depends on itself: " + circle + ".");
        }
        PluginJar needed = wanted.get(id);
        if (needed != null) {
            String range = dependency.getPluginVersionSupport();
            if (!needed.satisfies(range)) {
                throw new CantripException(
                        "The " + jar + " needs the plugin '" + id + "' " + range + ", not " + needed.version() + ".");
            }
            start(needed);
        }
        RunningPlugin found = running.get(id);
        if (found == null && !dependency.isOptional()) {
            String absence = exclusions.isDisabled(id) ? "is disabled." : "is not installed.";
            throw new CantripException("The " + jar + " needs the plugin " + Names.quote(id) + ", which "
                    + (needed == null ? absence : "did not start."));
        }
        return found;
    }
}

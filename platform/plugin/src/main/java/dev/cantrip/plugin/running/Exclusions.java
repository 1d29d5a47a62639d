package dev.cantrip.plugin.running;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.jar.PluginJar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What must not start in one load: the plugins that are disabled, and those that proved to be at fault once they had
 * started. A fault counts against a jar only together with the same dependencies, since one of those may be its cause.
 */
public final class Exclusions {
    private final Set<String> disabled;
    private final Map<List<PluginJar>, CantripException> faults = new HashMap<>();

    public Exclusions(Set<String> disabled) {
        this.disabled = Set.copyOf(disabled);
    }

    /**
     * Excludes one of a set's plugins, unless the same jar works on the same dependencies in the other set. The fault
     * then comes from something else that has changed.
     *
     * @return whether it is excluded
     */
    public boolean add(PluginJar jar, PluginSet among, PluginSet working, CantripException fault) {
        List<PluginJar> jars = withDependencies(jar, among.plugins());
        boolean works = working.plugin(jar.id())
                .filter(plugin ->
                        withDependencies(plugin.jar(), working.plugins()).equals(jars))
                .isPresent();
        return !works && faults.putIfAbsent(jars, fault) == null;
    }

    boolean isDisabled(String id) {
        return disabled.contains(id);
    }

    /** Throws the fault that was found with that jar on those plugins, if any was. */
    void check(PluginJar jar, List<RunningPlugin> running) {
        CantripException fault = faults.isEmpty() ? null : faults.get(withDependencies(jar, running));
        if (fault != null) {
            throw fault;
        }
    }

    /** @param running each after its dependencies */
    private static List<PluginJar> withDependencies(PluginJar jar, List<RunningPlugin> running) {
        List<PluginJar> jars = new ArrayList<>(List.of(jar));
        for (int i = running.size() - 1; i >= 0; i--) {
            PluginJar other = running.get(i).jar();
            if (jars.stream().anyMatch(each -> each.dependencies().contains(other.id()))) {
                jars.add(other);
            }
        }
        jars.sort(Comparator.comparing(each -> each.equals(jar) ? "" : each.id()));
        return jars;
    }
}

package dev.cantrip.plugin.running;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.jar.PluginJar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Plugins that run together, each after those that it depends on.
 *
 * <p>A set never changes. {@link #changeTo} makes a second one beside it, which shares the plugins that are the same
 * and starts the others. The caller tries the new set's rules on the game, then ends whichever set lost with {@link
 * #stopExcept}. So a failed upgrade never disturbs the working version.
 */
public final class PluginSet {
    final PluginHost host;
    private final List<RunningPlugin> plugins;
    private final List<Refusal> refusals;

    /** A jar that was asked for and is not running, and why. */
    public record Refusal(PluginJar jar, CantripException reason) {}

    PluginSet(PluginHost host, List<RunningPlugin> plugins, List<Refusal> refusals) {
        this.host = host;
        this.plugins = List.copyOf(plugins);
        this.refusals = List.copyOf(refusals);
    }

    public static PluginSet empty() {
        return empty(new NoProject());
    }

    /** Every set that is made from it starts its plugins with that host. */
    public static PluginSet empty(PluginHost host) {
        return new PluginSet(host, List.of(), List.of());
    }

    /**
     * The set that runs these jars. One that cannot start is left out, with those that need it, and is among the
     * result's {@link #refusals}. Of two jars with one id, the first counts. A plugin starts anew when one of its
     * dependencies does.
     */
    public PluginSet changeTo(List<PluginJar> jars) {
        return changeTo(jars, new Exclusions(Set.of()));
    }

    public PluginSet changeTo(List<PluginJar> jars, Exclusions exclusions) {
        return new PluginStarter(this, jars, exclusions).run();
    }

    /** The plugins of both, for {@link #changeTo} to choose among and for {@link #stopExcept} to spare. */
    public PluginSet and(PluginSet other) {
        return new PluginSet(
                host,
                Stream.concat(plugins.stream(), other.plugins.stream())
                        .distinct()
                        .toList(),
                List.of());
    }

    public List<RunningPlugin> plugins() {
        return plugins;
    }

    public Optional<RunningPlugin> plugin(String id) {
        return plugins.stream().filter(plugin -> plugin.jar().id().equals(id)).findFirst();
    }

    public List<Refusal> refusals() {
        return refusals;
    }

    /**
     * Stops every plugin that the other set does not share, dependents first, and closes its class loader.
     *
     * @return a sentence for each that did not stop cleanly
     */
    public List<String> stopExcept(PluginSet kept) {
        List<RunningPlugin> stopping = new ArrayList<>(plugins);
        stopping.removeAll(kept.plugins);
        Collections.reverse(stopping);
        List<String> warnings = new ArrayList<>();
        stopping.forEach(plugin -> warnings.addAll(plugin.stop()));
        return warnings;
    }
}

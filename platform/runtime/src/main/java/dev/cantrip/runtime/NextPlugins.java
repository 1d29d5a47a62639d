package dev.cantrip.runtime;

import dev.cantrip.script.Scripts;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.PluginSupply;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.FeatureSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The plugins of a load that is being prepared. They start beside those that are running, before the scripts run, so that
 * scripts can import what they declare. A bundled one starts when a script asks for it.
 */
final class NextPlugins implements PluginSupply {
    private final Selection current;
    private final BundledPlugins bundled;
    private final List<Source> ofHost;
    private final List<Path> installed;
    private final PluginChoices choices;
    private final @Nullable Offer incoming;

    private Set<String> required = Set.of();
    private Selection chosen = Selection.NONE;
    private boolean hasChosen;

    /** @param incoming a jar that is being installed */
    NextPlugins(
            Selection current,
            BundledPlugins bundled,
            List<Source> ofHost,
            List<Path> installed,
            PluginChoices choices,
            @Nullable Offer incoming) {
        this.current = current;
        this.bundled = bundled;
        this.ofHost = ofHost;
        this.installed = installed;
        this.choices = choices;
        this.incoming = incoming;
    }

    /** Starts the project's plugins and the bundled ones that those scripts ask for, and stops any other that it started. */
    Selection chooseFor(@Nullable Scripts scripts) {
        Stream<String> ids = Stream.ofNullable(scripts)
                .flatMap(each -> each.requiredPlugins().stream())
                .map(PluginRequirement::id);
        Set<String> wanted = Stream.concat(choices.bundled().stream(), ids).collect(Collectors.toSet());
        if (!hasChosen || !wanted.equals(required)) {
            choose(wanted);
        }
        return chosen;
    }

    private void choose(Set<String> wanted) {
        Selection before = chosen;
        chosen = new Selector(current, current.running().and(before.running()), bundled, List.copyOf(wanted))
                .select(installed, choices, incoming);
        required = wanted;
        hasChosen = true;
        before.running().stopExcept(current.running().and(chosen.running()));
    }

    @Override
    public FeatureSet features() {
        return FeatureSet.of(chosen.sourcesAfter(ofHost));
    }

    @Override
    public void require(PluginRequirement plugin) {
        if (chosen.offer(plugin.id()).isEmpty() && bundled.find(plugin.id()).isPresent()) {
            choose(Stream.concat(required.stream(), Stream.of(plugin.id())).collect(Collectors.toSet()));
        }
        if (plugin.isImport()) {
            new Requirements(chosen, bundled).checkIsMet(plugin);
        }
    }

    /** Has a plugin that those scripts import been replaced since they ran? What it exports may then be different. */
    boolean changesAnImportOf(Scripts scripts) {
        return scripts.requiredPlugins().stream()
                .filter(PluginRequirement::isImport)
                .map(PluginRequirement::id)
                .anyMatch(id ->
                        !chosen.running().plugin(id).equals(current.running().plugin(id)));
    }

    /** The load has failed: stops the plugins that were started for it. */
    void abandon() {
        chosen.running().stopExcept(current.running());
    }
}

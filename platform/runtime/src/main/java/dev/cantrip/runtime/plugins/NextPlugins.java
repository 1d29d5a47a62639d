package dev.cantrip.runtime.plugins;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.plugin.running.Exclusions;
import dev.cantrip.plugin.running.PluginSet;
import dev.cantrip.plugin.running.RunningPlugin;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.loading.PluginScripts;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.PluginServices;
import dev.cantrip.script.module.PluginSupply;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.FeatureSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The plugins of a load that is being prepared. They start beside those that are running, before the scripts run, so that
 * scripts can import what they declare. A bundled one starts when a script asks for it.
 *
 * <p>Some faults show only once a plugin has started: its scripts fail, or it wants another's name. It is then excluded
 * and the choice is made again, so that it fares just as one that did not start.
 */
public final class NextPlugins implements PluginSupply {
    private final Selection current;
    private final BundledPlugins bundled;
    private final List<Source> ofHost;
    private final WantedPlugins wanted;
    private final Exclusions exclusions;

    private Set<String> required = Set.of();
    private boolean hasChosen;
    private Selection chosen = Selection.NONE;

    /** Tells what the game would find wrong with those scripts and plugins. */
    public interface Validation {
        List<CantripException> of(Scripts scripts, Selection plugins);
    }

    public NextPlugins(Selection current, BundledPlugins bundled, List<Source> ofHost, WantedPlugins wanted) {
        this.current = current;
        this.bundled = bundled;
        this.ofHost = ofHost;
        this.wanted = wanted;
        exclusions = new Exclusions(wanted.disabled());
    }

    public Selection chosen() {
        return chosen;
    }

    /** Starts the project's plugins and the bundled ones that those scripts ask for, and stops any other that it started. */
    public void chooseFor(@Nullable Scripts scripts) {
        Stream<String> ids = Stream.ofNullable(scripts)
                .flatMap(each -> each.requiredPlugins().stream())
                .map(PluginRequirement::id);
        Set<String> next =
                Stream.concat(wanted.choices().bundled().stream(), ids).collect(Collectors.toSet());
        if (!hasChosen || !next.equals(required)) {
            hasChosen = true;
            required = next;
            choose();
        }
    }

    private void choose() {
        do {
            Selection before = chosen;
            PluginSet reusable = current.running().and(before.running());
            chosen = new Selector(current, reusable, bundled, List.copyOf(required), wanted, exclusions).select();
            before.running().stopExcept(current.running().and(chosen.running()));
        } while (excludeClash(null));
    }

    /** Runs the scripts, and again for as long as that changes which plugins have any. The caller closes the result. */
    public Scripts read(Path project, Function<List<PluginScripts>, Scripts> engine, Validation validation) {
        Set<PluginJar> heard = new HashSet<>();
        Set<List<Offer>> tried = new HashSet<>();
        while (true) {
            List<RunningPlugin> scripted = chosen.scripted();
            tried.add(chosen.offers());
            Scripts read = engine.apply(scripted.stream()
                    .map(plugin -> scriptsOf(plugin.jar(), project, heard.contains(plugin.jar())))
                    .toList());
            scripted.stream()
                    .map(RunningPlugin::jar)
                    .filter(jar -> read.sourceOf(jar.id()).isPresent())
                    .forEach(heard::add);
            boolean kept = false;
            try {
                if (read.brokenPlugin().isEmpty()) {
                    chooseFor(read);
                }
                if (!chosen.scripted().equals(scripted) && !tried.contains(chosen.offers())) {
                    continue;
                }
                if (!excludeFault(read, validation)) {
                    kept = true;
                    return read;
                }
                choose();
            } finally {
                if (!kept) {
                    read.close();
                }
            }
        }
    }

    private PluginScripts scriptsOf(PluginJar jar, Path project, boolean quiet) {
        Offer offer = chosen.offer(jar.id()).orElseThrow();
        return new PluginScripts(
                jar.id(),
                jar.dependencies(),
                jar.dependencies().stream()
                        .filter(id -> chosen.offer(id).isPresent())
                        .toList(),
                offer.file(),
                offer.shownFrom(project),
                jar.mainScript().orElseThrow(),
                jar::openFiles,
                quiet);
    }

    private boolean excludeFault(Scripts read, Validation validation) {
        Optional<String> broken = read.brokenPlugin();
        if (broken.isPresent()) {
            return exclude(broken.get(), "did not load", read.mistakes());
        }
        if (excludeClash(read)) {
            return true;
        }
        if (!read.mistakes().isEmpty() || current.scripted().containsAll(chosen.scripted())) {
            return false;
        }
        Map<String, List<CantripException>> byPlugin = new LinkedHashMap<>();
        for (CantripException mistake : validation.of(read, chosen)) {
            read.pluginAt(mistake.origin())
                    .ifPresent(id -> byPlugin.computeIfAbsent(id, first -> new ArrayList<>())
                            .add(read.pinpoint(mistake)));
        }
        return byPlugin.entrySet().stream().anyMatch(each -> exclude(each.getKey(), "did not load", each.getValue()));
    }

    /** If two plugins define one name, excludes the later one, or the earlier if the later is running already. */
    private boolean excludeClash(@Nullable Scripts scripts) {
        return clash(scripts)
                .filter(clash -> exclude(clash.later(), "is left out", List.of(clash.mistake()))
                        || exclude(clash.earlier(), "is left out", List.of(clash.mistake())))
                .isPresent();
    }

    private Optional<Clash> clash(@Nullable Scripts scripts) {
        Map<String, Source> sources = new LinkedHashMap<>();
        chosen.running().plugins().forEach(each -> sources.put(each.jar().id(), Selection.sourceOf(each, scripts)));
        return Clash.among(sources);
    }

    /**
     * Returns false for a plugin that is running unchanged. The fault is then in some other change, which must fail.
     */
    private boolean exclude(String id, String verdict, List<CantripException> mistakes) {
        PluginJar jar = chosen.offer(id).orElseThrow().jar();
        CantripException fault = CantripException.of(mistakes.stream()
                .map(mistake -> mistake.within("The " + jar + " " + verdict))
                .toList());
        return exclusions.add(jar, chosen.running(), current.running(), fault);
    }

    @Override
    public FeatureSet features() {
        return FeatureSet.of(chosen.sources(ofHost, null));
    }

    @Override
    public void require(PluginRequirement plugin) {
        if (chosen.offer(plugin.id()).isEmpty() && bundled.find(plugin.id()).isPresent()) {
            required = Stream.concat(required.stream(), Stream.of(plugin.id())).collect(Collectors.toSet());
            choose();
        }
        if (plugin.isImport()) {
            new Requirements(chosen, bundled).checkIsMet(plugin);
        }
    }

    @Override
    public PluginServices servicesOf(String id) {
        return new ScriptServices(chosen.running().plugin(id).orElseThrow().context());
    }

    /** Must the scripts that are in force run again? What a plugin exports or defines may be different now. */
    public boolean outdates(Scripts scripts) {
        boolean importChanged = scripts.requiredPlugins().stream()
                .filter(PluginRequirement::isImport)
                .map(PluginRequirement::id)
                .anyMatch(id ->
                        !chosen.running().plugin(id).equals(current.running().plugin(id)));
        boolean registeredAgain = chosen.running().plugins().stream().anyMatch(RunningPlugin::hasRegisteredAgain);
        return importChanged
                || registeredAgain
                || changesScripts()
                || clash(scripts).isPresent();
    }

    public boolean changesScripts() {
        return !chosen.scripted().equals(current.scripted());
    }

    /** The load has failed: stops the plugins that were started for it. */
    public void abandon() {
        chosen.running().stopExcept(current.running());
    }
}

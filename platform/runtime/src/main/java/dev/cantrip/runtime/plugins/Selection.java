package dev.cantrip.runtime.plugins;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.Settings;
import dev.cantrip.plugin.running.PluginSet;
import dev.cantrip.plugin.running.RunningPlugin;
import dev.cantrip.runtime.PluginInfo;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.Stamp;
import dev.cantrip.script.Scripts;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.DisabledPlugin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The plugins that were chosen and started for one load.
 *
 * @param offers one for each running plugin
 * @param troubles the jars that were wanted and are left out
 * @param disabled the ids of those that are switched off, in order
 */
public record Selection(PluginSet running, List<Offer> offers, List<Trouble> troubles, List<String> disabled) {
    public static final Selection NONE = new Selection(PluginSet.empty(), List.of(), List.of(), List.of());

    /** Why a file, as it stood at that stamp, is not running. */
    public record Trouble(Path file, Stamp stamp, Scope scope, CantripException reason) {
        boolean isAboutTheSameJarAs(Trouble other) {
            return file.equals(other.file) && stamp.equals(other.stamp);
        }
    }

    public Optional<Offer> offer(String id) {
        return offers.stream().filter(offer -> offer.id().equals(id)).findFirst();
    }

    public Optional<Offer> offer(Path file) {
        return offers.stream().filter(offer -> offer.file().equals(file)).findFirst();
    }

    /** The running plugins that have scripts, each after its dependencies. */
    List<RunningPlugin> scripted() {
        return running.plugins().stream()
                .filter(plugin -> plugin.jar().mainScript().isPresent())
                .toList();
    }

    /** All that a plugin defines, in Java and in those scripts. */
    static Source sourceOf(RunningPlugin plugin, @Nullable Scripts scripts) {
        Source all = plugin.source().copy();
        Optional.ofNullable(scripts)
                .flatMap(each -> each.sourceOf(plugin.jar().id()))
                .ifPresent(all::addAll);
        all.madeFrom(plugin.context().settings().changed().hashCode());
        return all;
    }

    /** What a game loads, in order: the host's sources, each plugin's, and the project's. */
    public List<Source> sources(List<Source> ofHost, @Nullable Scripts scripts) {
        List<Source> sources = new ArrayList<>(ofHost);
        running.plugins().forEach(plugin -> sources.add(sourceOf(plugin, scripts)));
        disabled.forEach(id -> sources.add(new DisabledPlugin(id).source()));
        if (scripts != null) {
            sources.add(scripts.source());
        }
        return sources;
    }

    public List<PluginInfo> describe(@Nullable Scripts scripts) {
        return offers.stream()
                .map(offer -> offer.describe(
                        sourceOf(running.plugin(offer.id()).orElseThrow(), scripts),
                        scripts == null ? List.of() : scripts.exportsOf(offer.id()),
                        settingsOf(offer.id()).describe()))
                .toList();
    }

    private Settings settingsOf(String id) {
        return running.plugin(id).orElseThrow().context().settings();
    }

    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (Trouble trouble : troubles) {
            warnings.add(trouble.reason().getMessage()
                    + (offer(trouble.file()).isPresent() ? " The version that worked runs on." : ""));
        }
        warnings.addAll(emptyPlugins());
        return warnings;
    }

    /** A sentence for each that should have extensions, and has none. */
    public List<String> emptyPlugins() {
        return running.plugins().stream()
                .filter(plugin ->
                        plugin.jar().hasClasses() || plugin.jar().mainScript().isEmpty())
                .flatMap(plugin -> plugin.warning().stream())
                .toList();
    }

    /** A phrase for each plugin that differs from an earlier selection. */
    public List<String> since(Selection earlier) {
        List<String> changes = new ArrayList<>();
        for (Offer now : offers) {
            Offer was = earlier.offer(now.id()).orElse(null);
            if (was == null && earlier.disabled.contains(now.id())) {
                changes.add("enabled " + now.label());
            } else if (was == null) {
                changes.add((now.scope() == Scope.BUNDLED ? "loaded " : "installed ") + now.label());
            } else if (was.scope() != Scope.BUNDLED && now.scope() == Scope.BUNDLED) {
                changes.add("removed " + was.label() + ", and the bundled "
                        + now.jar().version() + " takes its place");
            } else if (!was.jar().version().equals(now.jar().version())) {
                changes.add((now.jar().isNewerThan(was.jar()) ? "upgraded " : "downgraded ") + was.label() + " → "
                        + now.jar().version());
            } else if (!was.jar().equals(now.jar())) {
                changes.add("replaced " + now.label());
            } else if (was.scope() != now.scope()) {
                changes.add("installed " + now.label());
            } else if (!settingsOf(now.id())
                    .changed()
                    .equals(earlier.settingsOf(now.id()).changed())) {
                changes.add("changed the settings of " + now.label());
            }
        }
        earlier.offers.stream()
                .filter(was -> offer(was.id()).isEmpty())
                .forEach(was -> changes.add((disabled.contains(was.id()) ? "disabled " : "removed ") + was.label()));
        return changes;
    }
}

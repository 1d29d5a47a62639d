package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.PluginJar;
import dev.cantrip.plugin.PluginSet;
import dev.cantrip.plugin.RunningPlugin;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.world.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The plugins that were chosen and started for one load.
 *
 * @param offers one for each running plugin
 * @param troubles the jars that were wanted and are left out
 */
record Selection(PluginSet running, List<Offer> offers, List<Trouble> troubles) {
    static final Selection NONE = new Selection(PluginSet.empty(), List.of(), List.of());

    /** Why a file, as it stood at that stamp, is not running. */
    record Trouble(Path file, Stamp stamp, Scope scope, CantripException reason) {
        boolean isAboutTheSameJarAs(Trouble other) {
            return file.equals(other.file) && stamp.equals(other.stamp);
        }
    }

    Optional<Offer> offer(String id) {
        return offers.stream().filter(offer -> offer.id().equals(id)).findFirst();
    }

    Optional<Offer> offer(Path file) {
        return offers.stream().filter(offer -> offer.file().equals(file)).findFirst();
    }

    /** Those sources, and then each running plugin's. */
    List<Source> sourcesAfter(List<Source> first) {
        return Stream.concat(first.stream(), running.plugins().stream().map(RunningPlugin::source))
                .toList();
    }

    List<PluginInfo> describe() {
        return offers.stream()
                .map(offer -> offer.describe(running.plugin(offer.id()).orElseThrow()))
                .toList();
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        for (Trouble trouble : troubles) {
            warnings.add(trouble.reason().getMessage()
                    + (offer(trouble.file()).isPresent() ? " The version that worked runs on." : ""));
        }
        running.plugins().forEach(plugin -> plugin.warning().ifPresent(warnings::add));
        return warnings;
    }

    /** A phrase for each plugin that differs from an earlier selection. */
    List<String> since(Selection earlier) {
        List<String> changes = new ArrayList<>();
        for (Offer now : offers) {
            Offer was = earlier.offer(now.id()).orElse(null);
            if (was == null) {
                changes.add((now.scope() == Scope.BUNDLED ? "loaded " : "installed ") + label(now.jar()));
            } else if (was.scope() != Scope.BUNDLED && now.scope() == Scope.BUNDLED) {
                changes.add("removed " + label(was.jar()) + ", and the bundled "
                        + now.jar().version() + " takes its place");
            } else if (!was.jar().version().equals(now.jar().version())) {
                changes.add((now.jar().isNewerThan(was.jar()) ? "upgraded " : "downgraded ") + label(was.jar()) + " → "
                        + now.jar().version());
            } else if (!was.jar().equals(now.jar())) {
                changes.add("replaced " + label(now.jar()));
            } else if (was.scope() != now.scope()) {
                changes.add("installed " + label(now.jar()));
            }
        }
        earlier.offers.stream()
                .filter(was -> offer(was.id()).isEmpty())
                .forEach(was -> changes.add("removed " + label(was.jar())));
        return changes;
    }

    static String label(PluginJar jar) {
        return jar.id() + " " + jar.version();
    }
}

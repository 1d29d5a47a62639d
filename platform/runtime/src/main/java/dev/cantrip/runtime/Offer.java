package dev.cantrip.runtime;

import dev.cantrip.plugin.PluginJar;
import dev.cantrip.plugin.RunningPlugin;
import dev.cantrip.runtime.PluginInfo.Scope;
import java.nio.file.Path;
import java.util.List;

/**
 * A jar that a project could run, and where it lives.
 *
 * @param stamp the file's, when the jar was read from it
 */
record Offer(Path file, Stamp stamp, Scope scope, PluginJar jar) {
    static Offer read(Path file, Scope scope) {
        Stamp before = Stamp.of(file);
        return new Offer(file, before, scope, PluginJar.read(file));
    }

    String id() {
        return jar.id();
    }

    PluginInfo describe(RunningPlugin running) {
        List<String> provides = running.source().entries().stream()
                .map(entry -> entry.definition().kind().label() + " "
                        + entry.definition().name() + (entry.replaces() ? " (replaces the game's)" : ""))
                .toList();
        return new PluginInfo(id(), jar.version(), jar.description(), file, scope, jar.needs(), provides);
    }
}

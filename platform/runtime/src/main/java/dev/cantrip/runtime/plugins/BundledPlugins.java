package dev.cantrip.runtime.plugins;

import dev.cantrip.plugin.running.PluginSet;
import dev.cantrip.runtime.PluginInfo;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.files.ProjectFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The plugins that come with Cantrip. They are read once, and only if one is asked for. */
public final class BundledPlugins {
    private final List<Path> files;
    private @Nullable List<Offer> offers;

    public BundledPlugins(ProjectOptions options) {
        files = options.bundledPlugins()
                .map(folder -> ProjectFiles.jarsIn(folder.toAbsolutePath().normalize()))
                .orElse(List.of());
    }

    private List<Offer> offers() {
        if (offers == null) {
            offers = files.stream().map(file -> Offer.read(file, Scope.BUNDLED)).toList();
        }
        return offers;
    }

    public Optional<Offer> find(String id) {
        return offers().stream().filter(offer -> offer.id().equals(id)).findFirst();
    }

    public List<String> ids() {
        return offers().stream().map(Offer::id).toList();
    }

    /** Only a running plugin can say what it provides, so this starts them all for a moment, apart from any game. */
    public List<PluginInfo> describe() {
        PluginSet running =
                PluginSet.empty().changeTo(offers().stream().map(Offer::jar).toList());
        try {
            return offers().stream()
                    .flatMap(offer -> running
                            .plugin(offer.id())
                            .map(plugin -> offer.describe(
                                    plugin.source(),
                                    List.of(),
                                    plugin.context().settings().describe()))
                            .stream())
                    .toList();
        } finally {
            running.stopExcept(PluginSet.empty());
        }
    }
}

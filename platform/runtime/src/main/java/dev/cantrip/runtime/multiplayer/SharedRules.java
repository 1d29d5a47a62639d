package dev.cantrip.runtime.multiplayer;

import dev.cantrip.error.CantripException;
import dev.cantrip.net.RuleFiles;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.loading.Loader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a server may send of its project: the files inside it that the rules in force were read from, and no others. */
public final class SharedRules {
    private SharedRules() {}

    /** It reads the files, so ask while they are as they were loaded. Empty if they cannot be sent, as when they are too large. */
    public static Optional<RuleFiles> of(Loader loader, Path project) {
        Map<String, byte[]> files = new HashMap<>();
        Map<String, String> links = new HashMap<>();
        try {
            Path folder = project.toRealPath();
            long size = 0;
            for (Path file : loader.files().neededByACopy()) {
                if (!file.startsWith(folder) || ProjectFiles.isTest(file)) {
                    continue;
                }
                Path real = file.toRealPath();
                if (!real.equals(file)) {
                    links.put(ProjectFiles.nameIn(folder, file), ProjectFiles.nameIn(folder, real));
                    continue;
                }
                size += Files.size(file);
                if (size > RuleFiles.LARGEST) {
                    return Optional.empty();
                }
                files.put(ProjectFiles.nameIn(folder, file), Files.readAllBytes(file));
            }
            List<String> modules = new ArrayList<>();
            for (Path module : loader.files().modules()) {
                Path real = module.resolveSibling("").toRealPath().resolve(module.getFileName());
                modules.add(ProjectFiles.nameIn(folder, real));
            }
            modules.removeIf(name -> !files.containsKey(name) && !links.containsKey(name));
            return Optional.of(new RuleFiles(modules, files, links));
        } catch (IOException | CantripException unsendable) {
            return Optional.empty();
        }
    }
}

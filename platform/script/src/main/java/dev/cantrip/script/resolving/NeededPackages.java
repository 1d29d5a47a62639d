package dev.cantrip.script.resolving;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the npm packages that a plugin needs when it runs, so that its author's tools are not packed with it. */
public final class NeededPackages {
    private static final int MOST = 5_000;

    private NeededPackages() {}

    /** The folders of its {@code package.json}'s dependencies, and of theirs. With no such file, its whole {@code node_modules}. */
    public static Set<Path> neededBy(Path plugin) {
        if (!Files.isDirectory(plugin.resolve(Packages.FOLDER))) {
            return Set.of();
        }
        if (!Files.exists(plugin.resolve(Manifest.FILE))) {
            return Set.of(plugin.resolve(Packages.FOLDER));
        }
        Set<Path> found = new LinkedHashSet<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(plugin));
        while (!waiting.isEmpty() && found.size() < MOST) {
            Path user = waiting.remove();
            for (String name : dependenciesOf(user, plugin)) {
                find(name, user, plugin).filter(found::add).ifPresent(waiting::add);
            }
        }
        return found;
    }

    private static List<String> dependenciesOf(Path folder, Path plugin) {
        Path file = folder.resolve(Manifest.FILE);
        String shown = plugin.resolveSibling("").relativize(file).toString();
        return Files.isRegularFile(file) ? Manifest.read(file, shown).dependencies() : List.of();
    }

    /** As Node does, but no higher than the plugin's own folder. */
    private static Optional<Path> find(String name, Path user, Path plugin) {
        return Stream.iterate(user, folder -> folder != null && folder.startsWith(plugin), Path::getParent)
                .map(folder -> folder.resolve(Packages.FOLDER).resolve(name))
                .filter(Files::isDirectory)
                .findFirst();
    }
}

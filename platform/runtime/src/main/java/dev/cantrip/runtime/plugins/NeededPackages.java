package dev.cantrip.runtime.plugins;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the npm packages that a plugin needs when it runs, so that its author's tools are not packed with it. */
final class NeededPackages {
    static final String FOLDER = "node_modules";

    private static final Set<String> NEEDS = Set.of("dependencies", "peerDependencies", "optionalDependencies");
    private static final Pattern NAME = Pattern.compile("(@[\\w.~-]+/)?[\\w~-][\\w.~-]*");
    private static final int MOST = 5_000;

    private NeededPackages() {}

    /** The folders of its {@code package.json}'s dependencies, and of theirs. With no such file, its whole {@code node_modules}. */
    static Set<Path> neededBy(Path plugin) throws IOException {
        if (!Files.isDirectory(plugin.resolve(FOLDER))) {
            return Set.of();
        }
        if (!Files.exists(plugin.resolve("package.json"))) {
            return Set.of(plugin.resolve(FOLDER));
        }
        Set<Path> found = new LinkedHashSet<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(plugin));
        while (!waiting.isEmpty() && found.size() < MOST) {
            Path user = waiting.remove();
            for (String name : namesIn(user.resolve("package.json"), plugin)) {
                find(name, user, plugin).filter(found::add).ifPresent(waiting::add);
            }
        }
        return found;
    }

    /** As Node does, but no higher than the plugin's own folder. */
    private static Optional<Path> find(String name, Path user, Path plugin) {
        return Stream.iterate(user, folder -> folder != null && folder.startsWith(plugin), Path::getParent)
                .map(folder -> folder.resolve(FOLDER).resolve(name))
                .filter(Files::isDirectory)
                .findFirst();
    }

    private static List<String> namesIn(Path file, Path plugin) throws IOException {
        List<String> names = new ArrayList<>();
        if (!Files.isRegularFile(file)) {
            return names;
        }
        try (JsonParser json = new JsonFactory().createParser(TextFile.read(file))) {
            json.nextToken();
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                boolean needed = NEEDS.contains(json.currentName());
                if (json.nextToken() == JsonToken.START_OBJECT && needed) {
                    while (json.nextToken() == JsonToken.FIELD_NAME) {
                        names.add(json.currentName());
                        json.nextToken();
                        json.skipChildren();
                    }
                }
                json.skipChildren();
            }
        } catch (JsonProcessingException e) {
            String shown = plugin.resolveSibling("").relativize(file).toString();
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            throw new CantripException("This is not valid JSON.", Origin.of(shown, line));
        }
        names.removeIf(NAME.asMatchPredicate().negate());
        return names;
    }
}

package dev.cantrip.script.context;

import dev.cantrip.error.Origin;
import dev.cantrip.script.engine.Sandbox;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The plugins whose scripts are in one context: which files are whose, and what each main script exports. */
public final class PluginModules {
    /** A module that has run, with the names that it exports. */
    public record Main(Path file, List<String> exports) {
        /** A statement that exports the same names. */
        String reexport() {
            return exports.stream()
                    .map(Sandbox::literal)
                    .collect(Collectors.joining(", ", "export { ", " } from " + Sandbox.literal(file.toString()) + ";"));
        }
    }

    private final Map<String, String> idsByFolder = new HashMap<>();
    private final Map<String, Main> mains = new LinkedHashMap<>();
    private Function<String, Optional<Main>> elsewhere = id -> Optional.empty();
    private String loading = "";

    private PluginModules() {}

    public static PluginModules of(ScriptContext context) {
        return context.part(PluginModules.class, unused -> new PluginModules());
    }

    /** @param shownAs how the names of its files start */
    public void begin(String id, String shownAs) {
        idsByFolder.put(shownAs + "/", id);
        loading = id;
    }

    /** The top level of the plugin that {@linkplain #begin began} has run. */
    public void finish(Main main) {
        mains.put(loading, main);
        loading = "";
    }

    /** The id of the plugin whose top level is running, or failed. */
    public Optional<String> loading() {
        return Optional.of(loading).filter(id -> !id.isEmpty());
    }

    /** The id of the plugin that has the file of that place. */
    public Optional<String> pluginAt(Origin place) {
        return idsByFolder.entrySet().stream()
                .filter(folder -> place.file().startsWith(folder.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    public Optional<Main> main(String id) {
        return Optional.ofNullable(mains.get(id)).or(() -> elsewhere.apply(id));
    }

    /** Those that have run here, by id. */
    public Map<String, Main> mains() {
        return Map.copyOf(mains);
    }

    /** For a prompt, whose plugins have run in another context. */
    public void findWith(Function<String, Optional<Main>> finder) {
        elsewhere = finder;
    }
}

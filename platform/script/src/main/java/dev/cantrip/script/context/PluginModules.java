package dev.cantrip.script.context;

import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.objects.AbstractModuleRecord;
import com.oracle.truffle.js.runtime.objects.DefaultESModuleLoader;
import dev.cantrip.error.Origin;
import dev.cantrip.script.engine.Sandbox;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The plugins whose scripts are in one context: which files are whose, and what each main script exports. */
public final class PluginModules {
    private static final String PREFIX = "plugin:";

    /** A module that has run, with the names that it exports. */
    public record Main(Path file, List<String> exports) {
        /** A statement that exports the same names. */
        String reexport() {
            return exports.stream()
                    .map(Sandbox::literal)
                    .collect(
                            Collectors.joining(", ", "export { ", " } from " + Sandbox.literal(file.toString()) + ";"));
        }
    }

    private final Sandbox sandbox;
    private final Map<String, String> idsByFolder = new HashMap<>();
    private final Map<String, Main> mains = new LinkedHashMap<>();
    private Function<String, Optional<Main>> elsewhere = id -> Optional.empty();
    private String loading = "";

    private PluginModules(ScriptContext context) {
        sandbox = context.sandbox();
    }

    public static PluginModules of(ScriptContext context) {
        return context.part(PluginModules.class, PluginModules::new);
    }

    /** A plugin's top level is about to run. The names of its files start with {@code shownAs}. */
    public void begin(String id, String shownAs) {
        idsByFolder.put(shownAs + "/", id);
        loading = id;
    }

    /** The top level of the plugin that {@linkplain #begin began} has run. */
    public void finish(Main main) {
        mains.put(loading, main);
        loading = "";
        forgetImports();
    }

    /**
     * Makes GraalJS ask again for each {@code 'plugin:ID'}, since the answer depends on who imports it, and when. It
     * remembers such a module by its specifier alone, and has no call that makes it forget.
     */
    public void forgetImports() {
        sandbox.context().enter();
        try {
            Field modules = DefaultESModuleLoader.class.getDeclaredField("moduleMap");
            modules.setAccessible(true);
            ((Map<?, ?>) modules.get(JSRealm.get(null).getModuleLoader()))
                    .values()
                    .removeIf(module -> ((AbstractModuleRecord) module)
                            .getSource()
                            .getName()
                            .startsWith(PREFIX));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of GraalJS keeps its modules elsewhere.", e);
        } finally {
            sandbox.context().leave();
        }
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
        return Collections.unmodifiableMap(mains);
    }

    /** The {@code plugin:ID} that gives a file's exports, if it is a plugin's main script. */
    public Optional<String> specifierOf(Path file) {
        return mains.entrySet().stream()
                .filter(main -> main.getValue().file.equals(file))
                .map(main -> PREFIX + main.getKey())
                .findFirst();
    }

    /** The id in a {@code plugin:ID}. */
    public static Optional<String> idIn(String specifier) {
        return specifier.startsWith(PREFIX) ? Optional.of(specifier.substring(PREFIX.length())) : Optional.empty();
    }

    /** For a prompt, whose plugins have run in another context. */
    public void findWith(Function<String, Optional<Main>> finder) {
        elsewhere = finder;
    }
}

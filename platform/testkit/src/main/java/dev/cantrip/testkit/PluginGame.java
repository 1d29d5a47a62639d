package dev.cantrip.testkit;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.Update;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A JUnit extension that gives each test a new project, with a plugin's jar loaded as a user's would be.
 *
 * <pre>{@code
 * @RegisterExtension
 * final PluginGame game = PluginGame.ofBuiltJar().withRules(stats, pierce);
 * }</pre>
 *
 * <p>The project opens when the test first asks for it or its world. The plugin has its own class loader, so its classes are
 * not those that the test sees: reach its rules by name. Each {@code with} method returns a changed copy.
 */
public final class PluginGame implements BeforeEachCallback, AfterEachCallback {
    private final Supplier<Path> jar;
    private final ProjectOptions options;
    private final String script;
    private final int sources;
    private final List<String> log = new CopyOnWriteArrayList<>();
    private @Nullable Path folder;
    private @Nullable Project project;

    private PluginGame(Supplier<Path> jar, ProjectOptions options, String script, int sources) {
        this.jar = jar;
        this.options = options;
        this.script = script;
        this.sources = sources;
    }

    public static PluginGame of(Path jar) {
        return of(() -> jar);
    }

    /** For the one jar in the working folder's {@code target} or {@code build/libs}. */
    public static PluginGame ofBuiltJar() {
        return of(() -> BuiltJar.in(Path.of("").toAbsolutePath()));
    }

    private static PluginGame of(Supplier<Path> jar) {
        return new PluginGame(jar, ProjectOptions.defaults(), "", 0);
    }

    /** Rules of the game that the plugin is in. They can name the plugin's, and it can name them. */
    public PluginGame withRules(Definition... rules) {
        Source source = Source.named("test rules " + (sources + 1)).add(rules);
        return new PluginGame(jar, options.withSource(source), script, sources + 1);
    }

    /** The text of the project's {@code main.js}. Its scene, if it has one, runs as the project opens. */
    public PluginGame withScript(String text) {
        return new PluginGame(jar, options, text, sources);
    }

    /** Changes how the project opens, as in {@code options -> options.withPlugin(dependency)}. The console stays the kit's. */
    public PluginGame withOptions(UnaryOperator<ProjectOptions> change) {
        return new PluginGame(jar, change.apply(options), script, sources);
    }

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        log.clear();
        folder = Files.createTempDirectory("cantrip-plugin-test-");
        write("main.js", script);
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        try {
            if (project != null) {
                project.close();
            }
        } finally {
            project = null;
            if (folder != null) {
                PathUtils.deleteDirectory(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
            }
            folder = null;
        }
    }

    /** Opens it if need be, and throws the mistakes that keep the plugin or the rules from loading. */
    public Project project() {
        if (project == null) {
            ScriptOptions scripts = options.scripts().withConsole((level, text) -> log.add(text));
            project = Project.open(folder(), options.withPlugin(jar.get()).withScripts(scripts));
            log.addAll(project.warnings());
            project.runScene();
        }
        return project;
    }

    public World world() {
        return project().game().world();
    }

    /**
     * Writes the plugin's settings file, and reloads if the project is open.
     *
     * @param json such as <code>{"share": 0.5}</code>
     * @throws CantripException with the mistakes that the reload found. The settings then stay as they were
     */
    public void setSettings(String json) {
        write("plugins/" + id() + ".settings.json", json);
        if (project != null) {
            Update update = project.reload();
            if (!update.ok()) {
                throw CantripException.of(update.mistakes());
            }
        }
    }

    /** The plugin's data folder, which is empty at first. A test may fill it before the project opens. */
    public Path dataFolder() {
        try {
            return Files.createDirectories(folder().resolve("plugin-data").resolve(id()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What plugins and scripts have printed in this test, such as {@code [thorns] ready}, and the project's warnings. */
    public List<String> log() {
        project();
        return List.copyOf(log);
    }

    private String id() {
        return PluginJar.read(jar.get()).id();
    }

    private Path folder() {
        if (folder == null) {
            throw new CantripException(
                    "A PluginGame works only during a test, and its field must be marked @RegisterExtension.");
        }
        return folder;
    }

    private void write(String name, String text) {
        try {
            Path file = folder().resolve(name);
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.cantrip.runtime;

import dev.cantrip.error.Internal;
import dev.cantrip.feature.Feature;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How a project is opened. Each {@code with} method returns a changed copy. */
public final class ProjectOptions {
    private long seed;
    private boolean trace;
    private boolean readOnly;
    private boolean stateLossAllowed;
    private @Nullable Path bundledPlugins;
    private @Nullable Path pluginData;
    private @Nullable ScriptConsole pluginConsole;
    private ScriptOptions scripts = ScriptOptions.defaults();
    private final List<Path> plugins = new ArrayList<>();
    private final List<Path> hostJars = new ArrayList<>();
    private final List<Source> sources = new ArrayList<>();

    private ProjectOptions() {}

    /** Seed 0, no trace, and no plugins but the project's own. */
    public static ProjectOptions defaults() {
        return new ProjectOptions();
    }

    public ProjectOptions withSeed(long newSeed) {
        return with(copy -> copy.seed = newSeed);
    }

    /** Whether the game records its steps for explanations. */
    public ProjectOptions withTrace(boolean on) {
        return with(copy -> copy.trace = on);
    }

    /** Whether installing or removing a plugin, or writing to its data folder, leaves the project's folder alone, and lasts only until it closes. */
    public ProjectOptions withReadOnly(boolean on) {
        return with(copy -> copy.readOnly = on);
    }

    /** Whether a reload may drop state whose names are gone and not retired. By default such a reload is refused. */
    public ProjectOptions withStateLossAllowed(boolean allowed) {
        return with(copy -> copy.stateLossAllowed = allowed);
    }

    /** The folder of the plugins that scripts can import or require without their being installed. */
    public ProjectOptions withBundledPlugins(Path folder) {
        return with(copy -> copy.bundledPlugins = folder);
    }

    /** Where plugins' data folders are, in place of the project's {@code plugin-data}. A project in a jar needs one. */
    public ProjectOptions withPluginData(Path folder) {
        return with(copy -> copy.pluginData = folder.toAbsolutePath().normalize());
    }

    /** The scripts' console and limits. */
    public ProjectOptions withScripts(ScriptOptions options) {
        return with(copy -> copy.scripts = options);
    }

    /** One more plugin, which is watched like the project's own and takes the place of one with the same id. */
    public ProjectOptions withPlugin(Path jar) {
        return with(copy -> copy.plugins.add(jar.toAbsolutePath().normalize()));
    }

    /** Rules written in Java, loaded first so that scripts and plugins can name them. */
    public ProjectOptions withSource(Source source) {
        return with(copy -> copy.sources.add(source));
    }

    /** The embedder's own API, whose exports scripts import from {@code 'host'}. Its {@code declare} runs once, now. */
    public ProjectOptions withFeature(Feature feature) {
        return withSource(Source.named(sources.isEmpty() ? "host" : "host " + (sources.size() + 1))
                .add(feature));
    }

    /**
     * One more jar, or folder of classes, of a host that is not running, as {@code --host-jar} gives it. Each {@link HostApi}
     * that they name is declared. It takes the place of the project's {@code host.txt}.
     */
    public ProjectOptions withHost(Path jar) {
        return with(copy -> copy.hostJars.add(jar.toAbsolutePath().normalize()));
    }

    /** Sends plugins' logs elsewhere than to the scripts' console, which still hears of a plugin that is stuck. */
    @Internal
    public ProjectOptions withPluginConsole(ScriptConsole console) {
        return with(copy -> copy.pluginConsole = console);
    }

    private ProjectOptions with(Consumer<ProjectOptions> change) {
        ProjectOptions copy = new ProjectOptions();
        copy.seed = seed;
        copy.trace = trace;
        copy.readOnly = readOnly;
        copy.stateLossAllowed = stateLossAllowed;
        copy.bundledPlugins = bundledPlugins;
        copy.scripts = scripts;
        copy.pluginConsole = pluginConsole;
        copy.pluginData = pluginData;
        copy.hostJars.addAll(hostJars);
        copy.plugins.addAll(plugins);
        copy.sources.addAll(sources);
        change.accept(copy);
        return copy;
    }

    @Internal
    public Game newGame() {
        Game game = Game.with();
        game.world().seed(seed);
        game.trace().enable(trace);
        game.allowStateLoss(stateLossAllowed);
        return game;
    }

    @Internal
    public long seed() {
        return seed;
    }

    @Internal
    public boolean readOnly() {
        return readOnly;
    }

    @Internal
    public Optional<Path> bundledPlugins() {
        return Optional.ofNullable(bundledPlugins);
    }

    @Internal
    public ScriptOptions scripts() {
        return scripts;
    }

    @Internal
    public ScriptConsole pluginConsole() {
        return pluginConsole == null ? scripts.console() : pluginConsole;
    }

    @Internal
    public List<Path> plugins() {
        return List.copyOf(plugins);
    }

    @Internal
    public Optional<Path> pluginData() {
        return Optional.ofNullable(pluginData);
    }

    @Internal
    public List<Path> hostJars() {
        return List.copyOf(hostJars);
    }

    @Internal
    public List<Source> sources() {
        return List.copyOf(sources);
    }
}

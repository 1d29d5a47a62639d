package dev.cantrip.runtime;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.net.Client;
import dev.cantrip.net.Connection;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.tcp.Netty;
import dev.cantrip.runtime.files.FileWatch;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.files.ResourceFolder;
import dev.cantrip.runtime.loading.Loader;
import dev.cantrip.runtime.loading.Reloader;
import dev.cantrip.runtime.multiplayer.Joining;
import dev.cantrip.runtime.plugins.BundledPlugins;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.profiling.Profile;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.world.Game;
import dev.cantrip.world.calls.CallStack;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A folder of scripts and plugins, loaded into a game and kept in step with its files. Like its game, it is for one
 * thread at a time: only {@link #interrupt} may be called while another is using it.
 */
public final class Project implements AutoCloseable {
    private final ProjectFiles files;
    private final ScriptEngine engine;
    private final Loader loader;
    private final Reloader reloader;
    private final Plugins plugins;
    private final Joining joining;
    private final ProjectOptions openedWith;
    private volatile @Nullable Attendant attendant;
    private @Nullable Session session;
    private @Nullable ResourceFolder resources;

    private Project(ProjectFiles files, ProjectOptions given) {
        openedWith = given;
        ProjectOptions options = given.withScripts(given.scripts().withConsole(this::print));
        BundledPlugins bundled = new BundledPlugins(options);
        this.files = files;
        engine = ScriptEngine.create(options.scripts());
        try {
            loader = new Loader(files, options, engine, bundled);
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
        var watch = new FileWatch(loader::pluginFiles, System::nanoTime);
        reloader = new Reloader(loader, watch);
        plugins = new Plugins(loader, files, bundled, watch, options.readOnly() || !files.isOnDisk());
        joining = new Joining(loader, reloader);
    }

    private void print(ScriptConsole.Level level, String text) {
        Attendant first = attendant;
        if (first == null || !first.takes(level, text)) {
            openedWith.scripts().console().print(level, text);
        }
    }

    public static Project open(Path folderOrFile) {
        return open(folderOrFile, ProjectOptions.defaults());
    }

    /**
     * Loads a project's plugins and scripts, and leaves its world empty: see {@link #runScene}. A bad plugin in its {@code
     * plugins} folder is left out, and is among the {@link #warnings}.
     *
     * @param folderOrFile a folder with a {@code main.js}; or a script, which is loaded after the nearest {@code main.js}
     *     at or above it, if there is one. It may be in any file system, which must stay open as long as the project
     * @throws CantripException with the mistakes that keep it from loading
     */
    public static Project open(Path folderOrFile, ProjectOptions options) {
        return open(folderOrFile, options, Loader::open);
    }

    /**
     * Opens a project that is among a program's resources, whether those are in a folder or in its jar.
     *
     * @param owner any class of the program
     * @param folder from the root of the resources: {@code rules} for {@code src/main/resources/rules}
     */
    public static Project openResource(Class<?> owner, String folder, ProjectOptions options) {
        ResourceFolder resources = ResourceFolder.find(owner, folder);
        try {
            Project project = open(resources.path(), options);
            project.resources = resources;
            return project;
        } catch (RuntimeException e) {
            resources.close();
            throw e;
        }
    }

    /**
     * Like {@link #open}, but scripts that have {@link #mistakes} are left out until a reload or a change of plugins mends
     * them. It is how a project gets the plugin that it cannot load without.
     */
    @Internal
    public static Project openForRepair(Path folderOrFile, ProjectOptions options) {
        return open(folderOrFile, options, Loader::openForRepair);
    }

    private static Project open(Path folderOrFile, ProjectOptions options, Consumer<Loader> firstLoad) {
        Project project = new Project(ProjectFiles.find(folderOrFile), options);
        try {
            project.reloader.open(firstLoad);
            return project;
        } catch (RuntimeException e) {
            project.close();
            throw e;
        }
    }

    /**
     * Loads a project without running its scene, and returns every mistake that can be found, bad plugins included.
     *
     * @throws CantripException if there is no project there
     */
    public static List<CantripException> check(Path folderOrFile, ProjectOptions options) {
        return check(folderOrFile, options, warning -> {});
    }

    /** Also tells of what is valid but probably not meant, such as a state that cannot be reached. */
    public static List<CantripException> check(Path folderOrFile, ProjectOptions options, Consumer<String> warning) {
        Callbacks.given("The listener for warnings", warning);
        try (Project project = new Project(ProjectFiles.find(folderOrFile), options.withReadOnly(true))) {
            return List.copyOf(project.loader.check(warning));
        }
    }

    /** The nearest folder at or above a file that has a {@code main.js}, else its own. The file need not exist. */
    @Internal
    public static Path folderOf(Path file) {
        return ProjectFiles.folderOf(file);
    }

    /** The times of its rules and functions. */
    @Internal
    public Profile profile() {
        return engine.profile();
    }

    /** An absolute path. */
    public Path folder() {
        return files.folder();
    }

    /** Its folder's name. */
    public String name() {
        return ProjectFiles.nameOf(files.folder());
    }

    /** The scripts that it runs, in order: {@code main.js}, the file it was opened by, and those added by {@link #load}. */
    @Internal
    public List<Path> modules() {
        return loader.files().modules();
    }

    /** Its {@link #modules} and every script that they import. */
    @Internal
    public Set<Path> scripts() {
        return loader.files().read();
    }

    /** The same game, with the same world, across every reload. */
    public Game game() {
        return loader.game();
    }

    public Plugins plugins() {
        return plugins;
    }

    @Internal
    public ProjectTypings typings() {
        return new ProjectTypings(this, loader);
    }

    /** Why the files as they were last saved are not the rules in force; empty when they are. */
    public List<CantripException> mistakes() {
        return loader.mistakes();
    }

    /** False if its files are not the rules in force: they have mistakes, were just saved, or their reload was undone. */
    @Internal
    public boolean matchesItsFiles() {
        return reloader.matchesFiles();
    }

    /** A sentence for each plugin that is left out, or that provides nothing. */
    public List<String> warnings() {
        return loader.warnings();
    }

    public boolean hasScene() {
        return scene().isPresent();
    }

    /** Calls the default export of the file that the project was opened by or, if that has none, of {@code main.js}. */
    public void runScene() {
        scene().ifPresent(module -> loader.scripts().orElseThrow().runScene(module));
    }

    /** The script whose default export {@link #runScene} calls. */
    @Internal
    public Optional<Path> scene() {
        return loader.scripts()
                .flatMap(scripts ->
                        files.modules().stream().filter(scripts::hasScene).reduce((earlier, later) -> later));
    }

    /**
     * Calls the function that the scripts in force export by that name, between steps or from a listener. It may do what
     * the caller may, and has a rule's time limit.
     *
     * @param arguments numbers, strings, booleans, null, players, entities or their host objects, and collections and
     *     maps of those, which are copied
     * @return a {@code Double}, {@code String}, {@code Boolean}, {@code Entity}, {@code Player} or {@code Outcome}, an
     *     unmodifiable {@code List} or {@code Map}, or null for null and undefined
     * @throws CantripException if there is no such function, a value cannot be passed, or the function fails
     */
    public @Nullable Object call(String function, @Nullable Object @Nullable ... arguments) {
        return callFor(Object.class, function, arguments);
    }

    /**
     * The same, for a result that must be of that class. A number may be asked for as a double, a float, an int or a long.
     *
     * @throws CantripException also if the result is of another class, or null
     */
    @SuppressWarnings("unchecked") // The script's side has checked it. Class.cast would refuse int.class.
    public <T> T call(Class<T> result, String function, @Nullable Object @Nullable ... arguments) {
        Object returned = callFor(result, function, arguments);
        if (returned == null) {
            throw new CantripException(Names.quote(function) + " returned nothing.");
        }
        return (T) returned;
    }

    private @Nullable Object callFor(Class<?> result, String function, @Nullable Object @Nullable [] arguments) {
        // Java passes a lone null as the array itself.
        List<?> given = arguments == null ? Collections.singletonList(null) : Arrays.asList(arguments);
        calls().enterAlone();
        try {
            return loader.scripts()
                    .orElseThrow(() -> new CantripException(
                            "Cannot call " + Names.quote(function) + ": the project's scripts are not loaded."))
                    .call(function, result, given);
        } finally {
            calls().leaveAlone();
        }
    }

    /** Whether the scripts in force export a function of that name, for one that a project may leave out. */
    public boolean hasFunction(String name) {
        return calls().alone(() ->
                loader.scripts().filter(scripts -> scripts.hasFunction(name)).isPresent());
    }

    /** A context for lines typed at a prompt. Its variables and definitions outlast reloads. The project closes it. */
    @Internal
    public Session session() {
        if (session == null) {
            session = engine.session(game(), folder(), loader::require);
        }
        return session;
    }

    /** Stops the script that is running, if any, from any thread. */
    public void interrupt() {
        engine.interrupt();
    }

    /**
     * Reads the scripts and jars again, and swaps them into the running world. It is all or nothing: a mistake, or
     * state that would be lost and is not retired, is in the result, and the old rules run on.
     */
    public Update reload() {
        return reloader.reload();
    }

    /**
     * Reloads if a script or jar has been saved and has stopped changing. Call it between the steps of a game loop, as
     * often as is convenient: it looks at the files at most twenty times a second. It also runs the lines of any
     * attached prompt, and returns a reload that one of those made.
     */
    public Optional<Update> poll() {
        Attendant first = attendant;
        if (first == null) {
            return reloader.reloadIfSaved();
        }
        return first.poll().or(() -> {
            Optional<Update> update = reloader.reloadIfSaved();
            update.ifPresent(first::reloaded);
            return update;
        });
    }

    /** There is one at most, and null removes it. */
    @Internal
    public void setAttendant(@Nullable Attendant next) {
        attendant = next;
    }

    @Internal
    public boolean hasAttendant() {
        return attendant != null;
    }

    /** Calls each listener of {@link #watch}, since the attendant has work to do. Any thread may call it. */
    @Internal
    public void wake() {
        reloader.wake();
    }

    @Internal
    public ProjectOptions options() {
        return openedWith;
    }

    private CallStack calls() {
        return game().world().callStack();
    }

    /** Records the rules and the world, so that the reload or change of plugins that follows can be undone. */
    @Internal
    public ReloadUndo prepareUndo() {
        return new ReloadUndo(loader, plugins);
    }

    /** False while a project that was opened for repair still has no rules from its scripts. */
    @Internal
    public boolean hasLoaded() {
        return loader.scripts().isPresent();
    }

    /**
     * For a thread that sleeps instead of looping: {@code wake} is called, on a thread of its own, whenever {@link #poll}
     * has something to do. It should only hand that call to the game's thread. It ends when the project closes.
     */
    public void watch(Runnable wake) {
        reloader.whenSaved(Callbacks.given("'wake'", wake));
    }

    /**
     * Adds a script to the project until it closes, and reloads. Its default export is not called.
     *
     * @param script absolute, or relative to the working folder or else to the project's
     * @throws CantripException if the project would not load with it; nothing is then changed
     */
    public Update load(Path script) {
        Path inProject = folder().resolve(script.toString());
        Path file = Files.exists(script) || !Files.exists(inProject) ? script : inProject;
        ProjectFiles.checkExists(file);
        if (Files.isDirectory(file)) {
            throw new CantripException(Names.quote(script.toString()) + " is a folder, not a script.");
        }
        return reloader.add(file.toAbsolutePath().normalize());
    }

    /**
     * Serves its world over TCP. Close the host before the project.
     *
     * @param address with port 0 for any that is free. Any but a loopback address uses TLS and a token: see
     *     {@link Host#serverAddress}
     * @throws CantripException if it cannot listen there, or the project has {@link #mistakes}
     */
    public Host serve(InetSocketAddress address, NetOptions options) {
        Netty.require();
        reloader.catchUp();
        return new Host(loader, folder(), address, options);
    }

    /**
     * Joins a server, and waits until its world has arrived. From then on this project's world is a mirror of it, which
     * {@link Client#poll} keeps up to date: do not run the scene, advance or reload. It reloads by itself when the
     * server does.
     *
     * @param server such as {@code TcpConnection.open(address)}. It is closed if joining fails
     * @param player a name, or an empty string for one that the server picks
     * @throws CantripException with the server's reason, if it refuses
     */
    public Client join(Connection server, String player, NetOptions options) {
        return joining.await(server, player, options);
    }

    /**
     * A digest of each script, data file and plugin that it has loaded, by name, for a server on a game's own
     * connections. Test files, line ends, encodings and the project's place make no difference. If a file has been saved
     * since the last load, it reloads first.
     *
     * @throws CantripException if the project has {@link #mistakes}
     */
    public Map<String, String> fingerprints() {
        reloader.catchUp();
        return loader.fingerprints();
    }

    /** Ends the game, stops the plugins and frees the scripts. */
    @Override
    public void close() {
        calls().runAlone(() -> {
            Optional.ofNullable(attendant).ifPresent(Attendant::close);
            reloader.close();
            Optional.ofNullable(session).ifPresent(Session::close);
            loader.close();
            engine.close();
            joining.close();
            Optional.ofNullable(resources).ifPresent(ResourceFolder::close);
            session = null;
        });
    }
}

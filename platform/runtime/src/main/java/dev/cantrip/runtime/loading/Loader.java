package dev.cantrip.runtime.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.SettingsFile;
import dev.cantrip.plugin.running.PluginSet;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.Update;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.plugins.BundledPlugins;
import dev.cantrip.runtime.plugins.FolderPlugin;
import dev.cantrip.runtime.plugins.InstalledPlugins;
import dev.cantrip.runtime.plugins.NextPlugins;
import dev.cantrip.runtime.plugins.Offer;
import dev.cantrip.runtime.plugins.PluginChoices;
import dev.cantrip.runtime.plugins.Requirements;
import dev.cantrip.runtime.plugins.Selection;
import dev.cantrip.runtime.plugins.Troubles;
import dev.cantrip.runtime.plugins.WantedPlugins;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import dev.cantrip.world.Reload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds one game's scripts and plugins, and changes them all or not at all.
 *
 * <p>Every change goes through {@link #change}: the new scripts and plugins are made ready beside the old ones, the game
 * swaps its rules in one step, and whichever side lost is closed. Nothing is ever unloaded to make room.
 */
public final class Loader implements AutoCloseable {
    private final Path folder;
    private final ScriptFiles files;
    private final ProjectOptions options;
    private final ScriptEngine engine;
    private final BundledPlugins bundled;
    private final InstalledPlugins installed;
    private final HostJars host;
    private final Game game;
    private final ProjectServices services;

    /** The thread that watches the files reads it too. */
    private volatile PluginChoices choices;

    private @Nullable Scripts scripts;
    private Selection selection;
    private long loads;

    /** An undo has put earlier rules in force, and the files have not been read since. */
    private boolean undone;

    private List<CantripException> mistakes = List.of();

    private Troubles troubles = new Troubles();

    /** What the game warns of during a change, for its {@link Update}. At other times that goes to the console. */
    private @Nullable List<String> gameWarnings;

    private final GameSources sources;
    private final OpenScripts open = new OpenScripts();

    /** Which scripts a change puts in force. */
    private enum WithScripts {
        NONE,
        /** Those in force, unless the change of plugins outdates them. */
        SAME,
        READ_AGAIN
    }

    /** All that it takes to put one load back in force. */
    public record Loaded(
            @Nullable Scripts scripts,
            List<Offer> offers,
            List<String> disabled,
            Map<String, SettingsFile> settings,
            PluginChoices choices,
            List<Path> added,
            List<String> sources,
            List<CantripException> mistakes) {}

    public Loader(ProjectFiles project, ProjectOptions options, ScriptEngine engine, BundledPlugins bundled) {
        folder = project.folder();
        files = new ScriptFiles(project);
        this.options = options;
        this.engine = engine;
        this.bundled = bundled;
        host = HostJars.open(options, folder);
        game = options.newGame();
        sources = new GameSources(game, host.sources());
        game.sendWarningsTo(this::warn);
        services = new ProjectServices(project, options, game);
        selection = new Selection(PluginSet.empty(services), List.of(), List.of(), List.of());
        installed = new InstalledPlugins(project.pluginFolder());
        choices = PluginChoices.of(options.plugins());
        if (ProjectFiles.isPlugin(folder)) {
            // A plugin's own folder is opened as a project that has nothing else.
            choices = choices.adding(folder);
        }
    }

    private void warn(String sentence) {
        if (gameWarnings != null) {
            gameWarnings.add(sentence);
        } else {
            options.scripts().console().print(ScriptConsole.Level.WARN, sentence);
        }
    }

    /** The first load. A bad plugin in the project's folder is left out; anything else that is wrong is thrown. */
    public void open() {
        change(WithScripts.READ_AGAIN, files.added, choices, List.of());
    }

    /** Like {@link #open}, but if the scripts do not load, it goes on with the plugins alone. */
    public void openForRepair() {
        try {
            open();
        } catch (CantripException e) {
            mistakes = e.mistakes();
            change(WithScripts.NONE, files.added, choices, List.of());
        }
    }

    /**
     * Makes a first load that goes on after each mistake, and returns them all. Afterwards the loader can only be
     * closed.
     */
    public List<CantripException> check(Consumer<String> warning) {
        NextPlugins plugins = nextPlugins(choices, List.of());
        try {
            plugins.chooseFor(null);
            useScripts(readScripts(files.modules(), plugins));
        } finally {
            selection = plugins.chosen();
        }
        Scripts read = scripts().orElseThrow();
        List<CantripException> found = new ArrayList<>(read.mistakes());
        List<CantripException> ofPlugins = selection.troubles().stream()
                .flatMap(trouble -> trouble.reason().mistakes().stream())
                .toList();
        if (leavesOutOwnPlugin(selection)) {
            return ofPlugins;
        }
        found.addAll(ofPlugins);
        if (read.brokenPlugin().isEmpty()) {
            found.addAll(services.mistakes(PluginSet.empty(), selection.running()));
        }
        found.addAll(new Requirements(selection, bundled).unmet(read.requiredPlugins()));
        sources.trySwap(read, selection, found);
        selection.emptyPlugins().forEach(warning);
        services.warnings(selection.running()).forEach(warning);
        sources.warnOfDoubtfulRules(read, selection, warning);
        return found;
    }

    /** @param onlyJars the scripts have not changed, so they need not run again */
    Update reload(boolean onlyJars) {
        try {
            WithScripts next = onlyJars && mistakes.isEmpty() ? WithScripts.SAME : WithScripts.READ_AGAIN;
            return change(next, files.added, choices, List.of());
        } catch (CantripException e) {
            mistakes = e.mistakes();
            return new Update(List.of(), List.of(), Reload.NOTHING, mistakes, List.of());
        }
    }

    Update add(Path script) {
        List<Path> next = Stream.concat(files.added.stream(), Stream.of(script))
                .distinct()
                .toList();
        Update update = change(WithScripts.READ_AGAIN, next, choices, List.of());
        files.added = next;
        return update;
    }

    /** Scripts that failed to load are tried again first, since this may be the change that they were waiting for. */
    public Update changePlugins(PluginChoices next, List<Offer> incoming) {
        if (!mistakes.isEmpty()) {
            try {
                return change(WithScripts.READ_AGAIN, files.added, next, incoming);
            } catch (CantripException e) {
                Update update = change(WithScripts.SAME, files.added, next, incoming);
                mistakes = e.mistakes();
                return update;
            }
        }
        return change(WithScripts.SAME, files.added, next, incoming);
    }

    /** Meets a requirement that was typed at the prompt. */
    public void require(PluginRequirement requirement) {
        new Requirements(selection, bundled).checkCanBeMet(requirement);
        if (selection.offer(requirement.id()).isEmpty()) {
            change(WithScripts.SAME, files.added, choices.requiring(requirement.id()), List.of());
        } else {
            choices = choices.requiring(requirement.id());
        }
    }

    private Scripts readScripts(List<Path> modules, NextPlugins plugins) {
        return plugins.read(
                folder,
                ofPlugins -> engine.load(game, files.folder(), modules, plugins, ofPlugins),
                (read, chosen) -> modules.isEmpty() ? List.of() : sources.mistakesWith(read, chosen));
    }

    private Update change(WithScripts which, List<Path> extra, PluginChoices wanted, List<Offer> incoming) {
        NextPlugins plugins = nextPlugins(wanted, incoming);
        Scripts next = which == WithScripts.NONE ? null : scripts;
        open.hold(next);
        List<String> warnings = new ArrayList<>();
        Selection chosen;
        Reload rules;
        try {
            if (which == WithScripts.READ_AGAIN) {
                services.use(Map.of());
            }
            plugins.chooseFor(next);
            if (which == WithScripts.READ_AGAIN || (next != null && plugins.outdates(next))) {
                Scripts read = readScripts(files.modulesWith(extra), plugins);
                open.hold(read);
                open.release(next);
                next = read;
                files.lastRead = read.files();
                if (!read.mistakes().isEmpty()) {
                    throw withTroubles(read.mistakes(), plugins.chosen());
                }
            } else if (next == null && plugins.changesScripts()) {
                // Plugins' scripts do not run until the project's do, but one that cannot load must be found now.
                readScripts(List.of(), plugins).close();
            }
            chosen = plugins.chosen();
            troubles.refuse(chosen, incoming);
            gameWarnings = warnings;
            rules = next == null ? sources.swapPluginsAlone(chosen) : swapWithScripts(next, chosen);
            if (!Objects.equals(next, scripts)) {
                useScripts(next);
                mistakes = List.of();
            }
        } catch (RuntimeException e) {
            services.settle(selection.running());
            plugins.abandon();
            throw e;
        } finally {
            gameWarnings = null;
            open.release(next);
        }
        services.settle(chosen.running());
        scripts().ifPresent(Scripts::followGame);
        warnings.addAll(chosen.warnings());
        warnings.addAll(services.warnings(chosen.running()));
        warnings.addAll(selection.running().stopExcept(chosen.running()));
        List<String> changes = chosen.since(selection);
        selection = chosen;
        choices = wanted;
        undone &= which != WithScripts.READ_AGAIN;
        loads++;
        troubles.settle(chosen);
        return new Update(List.of(), changes, rules, List.of(), warnings);
    }

    /** Keeps the load that is in force, for {@link #goBack}, until it is released. */
    public Loaded hold() {
        Loaded now = new Loaded(
                scripts,
                selection.offers(),
                selection.disabled(),
                services.settings(),
                choices,
                files.added,
                sources.loaded(),
                mistakes);
        open.hold(scripts);
        return now;
    }

    public void release(Loaded loaded) {
        open.release(loaded.scripts);
    }

    /** Puts a held load back in force, with the world as it was then. Plugins that have stopped start anew. */
    public void goBack(Loaded then, Checkpoint checkpoint) {
        services.use(then.settings);
        PluginSet running = selection
                .running()
                .changeTo(then.offers.stream().map(Offer::jar).toList());
        Selection chosen = new Selection(running, then.offers, selection.troubles(), then.disabled);
        try {
            if (!running.refusals().isEmpty()) {
                throw running.refusals().get(0).reason();
            }
            sources.restore(checkpoint, then.scripts, chosen, then.sources);
        } catch (RuntimeException e) {
            services.settle(selection.running());
            running.stopExcept(selection.running());
            throw e;
        }
        services.settle(running);
        selection.running().stopExcept(running).forEach(this::warn);
        selection = chosen;
        useScripts(then.scripts);
        choices = then.choices;
        files.added = then.added;
        mistakes = then.mistakes;
        undone = true;
        loads++;
    }

    /** Call when the files have been changed back to those that the rules in force were read from. */
    void forgetMistakes() {
        mistakes = List.of();
    }

    private NextPlugins nextPlugins(PluginChoices next, List<Offer> incoming) {
        var wanted = new WantedPlugins(incoming, installed.plugins(), installed.disabled(), next);
        return new NextPlugins(selection, bundled, host.sources(), wanted);
    }

    private CantripException withTroubles(List<CantripException> found, Selection chosen) {
        return leavesOutOwnPlugin(chosen)
                ? troubles.with(List.of(), chosen, true)
                : troubles.with(found, chosen, scripts == null);
    }

    /** If the folder is such a plugin's, its main.js has run as the project's, and has made the same mistakes again. */
    private boolean leavesOutOwnPlugin(Selection chosen) {
        return chosen.offer(folder).isEmpty()
                && chosen.troubles().stream().anyMatch(trouble -> trouble.file().equals(folder));
    }

    private Reload swapWithScripts(Scripts next, Selection chosen) {
        List<CantripException> unmet = new ArrayList<>(services.mistakes(selection.running(), chosen.running()));
        unmet.addAll(new Requirements(chosen, bundled).unmet(next.requiredPlugins()));
        if (!unmet.isEmpty()) {
            throw withTroubles(unmet, chosen);
        }
        try {
            return sources.swap(next, chosen);
        } catch (CantripException e) {
            throw withTroubles(List.of(e), chosen);
        }
    }

    /** Every file whose saving could change the rules or mend a mistake, except the project's own plugins. */
    public Set<Path> watched() {
        return Stream.concat(files.watched(), extraFiles().stream()).collect(Collectors.toSet());
    }

    /** The files of the plugins, whose arrival or removal is a change too. Any thread may ask. */
    public List<Path> pluginFiles() {
        return Stream.of(installed.watched(), extraFiles(), services.settingsFiles())
                .flatMap(List::stream)
                .toList();
    }

    private List<Path> extraFiles() {
        return choices.extra().stream()
                .flatMap(plugin -> FolderPlugin.watchedIn(plugin).stream())
                .toList();
    }

    public ScriptFiles files() {
        return files;
    }

    public GameSources sources() {
        return sources;
    }

    /** Of the scripts and plugins in force. The files must still be as they were loaded. */
    public Map<String, String> fingerprints() {
        return Fingerprints.withPlugins(files.fingerprints(), selection);
    }

    public List<String> warnings() {
        return Stream.concat(selection.warnings().stream(), services.warnings(selection.running()).stream())
                .toList();
    }

    boolean isUndone() {
        return undone;
    }

    /** How many changes have succeeded. */
    public long loads() {
        return loads;
    }

    public Game game() {
        return game;
    }

    public Optional<Scripts> scripts() {
        return Optional.ofNullable(scripts);
    }

    public Selection selection() {
        return selection;
    }

    public PluginChoices choices() {
        return choices;
    }

    /** Records new choices without a load. They must select the plugins that are running already. */
    public void settle(PluginChoices same) {
        choices = same;
    }

    public List<CantripException> mistakes() {
        return mistakes;
    }

    private void useScripts(@Nullable Scripts next) {
        open.hold(next);
        open.release(scripts);
        scripts = next;
        files.follow(next);
    }

    @Override
    public void close() {
        game.close();
        open.closeAll();
        useScripts(null);
        selection.running().stopExcept(PluginSet.empty());
        services.close();
        host.close();
        selection = Selection.NONE;
        mistakes = List.of();
        troubles = new Troubles();
    }
}

package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.PluginSet;
import dev.cantrip.plugin.SettingsFile;
import dev.cantrip.runtime.plugins.FolderPlugin;
import dev.cantrip.runtime.plugins.NextPlugins;
import dev.cantrip.runtime.plugins.Offer;
import dev.cantrip.runtime.plugins.PluginChoices;
import dev.cantrip.runtime.plugins.Requirements;
import dev.cantrip.runtime.plugins.Selection;
import dev.cantrip.runtime.plugins.Troubles;
import dev.cantrip.runtime.plugins.Wanted;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import dev.cantrip.world.Reload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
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
final class Loader implements AutoCloseable {
    private final ProjectFiles files;
    private final ProjectOptions options;
    private final ScriptEngine engine;
    private final BundledPlugins bundled;
    private final InstalledPlugins installed;
    private final HostJars host;
    private final Game game;
    private final ProjectServices services;

    /** The project's own, unless a client has accepted its server's. */
    private ProjectFiles scriptFiles;

    private List<Path> added = List.of();
    /** The thread that watches the files reads it too. */
    private volatile PluginChoices choices;

    private @Nullable Scripts scripts;
    private Selection selection;
    private long loads;

    private List<CantripException> mistakes = List.of();
    private Set<Path> lastRead = Set.of();

    /** The fingerprints of the scripts in force. They outlast a change of plugins, by when the files may differ. */
    private @Nullable Map<String, String> ofFiles;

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
    record Loaded(
            @Nullable Scripts scripts,
            List<Offer> offers,
            List<String> disabled,
            Map<String, SettingsFile> settings,
            PluginChoices choices,
            List<Path> added,
            List<String> sources,
            List<CantripException> mistakes) {}

    Loader(ProjectFiles files, ProjectOptions options, ScriptEngine engine, BundledPlugins bundled) {
        this.files = files;
        scriptFiles = files;
        this.options = options;
        this.engine = engine;
        this.bundled = bundled;
        host = HostJars.open(options, files.folder());
        game = options.newGame();
        sources = new GameSources(game, host.sources());
        game.sendWarningsTo(this::warn);
        services = new ProjectServices(files, options, game);
        selection = new Selection(PluginSet.empty(services), List.of(), List.of(), List.of());
        installed = new InstalledPlugins(files.pluginFolder());
        choices = PluginChoices.of(options.plugins());
        if (FolderPlugin.isAt(files.folder())) {
            // A plugin's own folder is opened as a project that has nothing else.
            choices = choices.adding(files.folder());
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
    void open() {
        change(WithScripts.READ_AGAIN, added, choices, List.of());
    }

    /** Like {@link #open}, but if the scripts do not load, it goes on with the plugins alone. */
    void openForRepair() {
        try {
            open();
        } catch (CantripException e) {
            mistakes = e.mistakes();
            change(WithScripts.NONE, added, choices, List.of());
        }
    }

    /** Takes every step of a first load, whatever the one before it found. The loader is then fit only to close. */
    List<CantripException> check(Consumer<String> warning) {
        NextPlugins plugins = nextPlugins(choices, List.of());
        try {
            plugins.chooseFor(null);
            useScripts(readScripts(modules(), plugins));
        } finally {
            selection = plugins.chosen();
        }
        Scripts read = scripts().orElseThrow();
        List<CantripException> found = new ArrayList<>(read.mistakes());
        List<CantripException> ofPlugins = selection.troubles().stream()
                .flatMap(trouble -> trouble.reason().mistakes().stream())
                .toList();
        if (!ofPlugins.isEmpty() && FolderPlugin.isAt(files.folder())) {
            // With the plugin left out, its main.js has run as the project's, and has made the same mistakes again.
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
        sources.tellDoubts(read, selection, warning);
        return found;
    }

    /** @param onlyJars the scripts have not changed, so they need not run again */
    Update reload(boolean onlyJars) {
        try {
            WithScripts next = onlyJars && mistakes.isEmpty() ? WithScripts.SAME : WithScripts.READ_AGAIN;
            return change(next, added, choices, List.of());
        } catch (CantripException e) {
            mistakes = e.mistakes();
            return new Update(List.of(), List.of(), Reload.NOTHING, mistakes, List.of());
        }
    }

    Update add(Path script) {
        List<Path> next =
                Stream.concat(added.stream(), Stream.of(script)).distinct().toList();
        Update update = change(WithScripts.READ_AGAIN, next, choices, List.of());
        added = next;
        return update;
    }

    /** Scripts that failed to load are tried again first, since this may be the change that they were waiting for. */
    Update changePlugins(PluginChoices next, List<Offer> incoming) {
        if (!mistakes.isEmpty()) {
            try {
                return change(WithScripts.READ_AGAIN, added, next, incoming);
            } catch (CantripException e) {
                Update update = change(WithScripts.SAME, added, next, incoming);
                mistakes = e.mistakes();
                return update;
            }
        }
        return change(WithScripts.SAME, added, next, incoming);
    }

    /** Meets a requirement that was typed at the prompt. */
    void require(PluginRequirement requirement) {
        new Requirements(selection, bundled).checkCanBeMet(requirement);
        if (selection.offer(requirement.id()).isEmpty()) {
            change(WithScripts.SAME, added, choices.requiring(requirement.id()), List.of());
        } else {
            choices = choices.requiring(requirement.id());
        }
    }

    /** From the next change on. Plugins still come from the project's own folder. */
    void readScriptsFrom(ProjectFiles other) {
        scriptFiles = other;
    }

    List<Path> modules() {
        return modulesWith(added);
    }

    /** A file that was added and has since been deleted takes its rules with it. */
    private List<Path> modulesWith(List<Path> extra) {
        return Stream.concat(scriptFiles.modules().stream(), extra.stream().filter(Files::exists))
                .distinct()
                .toList();
    }

    private Scripts readScripts(List<Path> modules, NextPlugins plugins) {
        return plugins.read(
                files.folder(),
                ofPlugins -> engine.load(game, scriptFiles.folder(), modules, plugins, ofPlugins),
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
                Scripts read = readScripts(modulesWith(extra), plugins);
                open.hold(read);
                open.release(next);
                next = read;
                lastRead = read.files();
                if (!read.mistakes().isEmpty()) {
                    throw withTroubles(read.mistakes(), plugins.chosen());
                }
            } else if (next == null && plugins.changesScripts()) {
                // They wait for the project's, but one that cannot load is found now.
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
        loads++;
        troubles.settle(chosen);
        return new Update(List.of(), changes, rules, List.of(), warnings);
    }

    /** Keeps the load that is in force, for {@link #goBack}, until it is released. */
    Loaded hold() {
        Loaded now = new Loaded(
                scripts,
                selection.offers(),
                selection.disabled(),
                services.settings(),
                choices,
                added,
                sources.loaded(),
                mistakes);
        open.hold(scripts);
        return now;
    }

    void release(Loaded loaded) {
        open.release(loaded.scripts);
    }

    /** Puts a held load back in force, with the world as it was then. Plugins that have stopped start anew. */
    void goBack(Loaded then, Checkpoint checkpoint) {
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
        added = then.added;
        mistakes = then.mistakes;
        loads++;
    }

    /** The files have been put back as they were when the rules in force were read from them. */
    void forgetMistakes() {
        mistakes = List.of();
    }

    private NextPlugins nextPlugins(PluginChoices next, List<Offer> incoming) {
        var wanted = new Wanted(incoming, installed.plugins(), installed.disabled(), next);
        return new NextPlugins(selection, bundled, host.sources(), wanted);
    }

    private CantripException withTroubles(List<CantripException> found, Selection chosen) {
        return troubles.with(found, chosen, scripts == null);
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

    /** Every file whose saving could change the rules or mend a mistake, but for the project's own plugins. */
    Set<Path> watched() {
        Set<Path> watched = new HashSet<>(lastRead);
        watched.addAll(added);
        watched.addAll(extraFiles());
        scripts().ifPresent(running -> watched.addAll(running.files()));
        return watched;
    }

    /** The files of the plugins, which count just by being there. Any thread may ask. */
    List<Path> pluginFiles() {
        return Stream.of(installed.watched(), extraFiles(), services.settingsFiles())
                .flatMap(List::stream)
                .toList();
    }

    private List<Path> extraFiles() {
        return choices.extra().stream()
                .flatMap(plugin -> FolderPlugin.watchedIn(plugin).stream())
                .toList();
    }

    GameSources sources() {
        return sources;
    }

    /** The scripts and data files that the rules in force were read from. */
    Set<Path> read() {
        return scripts().stream()
                .flatMap(running -> running.files().stream())
                .filter(Files::isRegularFile)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Those, and the files that were read from npm packages. */
    Set<Path> neededByACopy() {
        return Stream.concat(read().stream(), scripts().stream().flatMap(running -> running.packageFiles().stream()))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** It reads the files again when first asked about these scripts, so they must then be as they were loaded. */
    Map<String, String> fingerprints() {
        if (ofFiles == null) {
            ofFiles = Fingerprints.ofFiles(scriptFiles.folder(), read());
        }
        return Fingerprints.withPlugins(ofFiles, selection);
    }

    List<String> warnings() {
        return Stream.concat(selection.warnings().stream(), services.warnings(selection.running()).stream())
                .toList();
    }

    /** How many changes have succeeded. */
    long loads() {
        return loads;
    }

    Game game() {
        return game;
    }

    Optional<Scripts> scripts() {
        return Optional.ofNullable(scripts);
    }

    Selection selection() {
        return selection;
    }

    PluginChoices choices() {
        return choices;
    }

    /** Records choices that lead to the plugins which are running already. */
    void settle(PluginChoices same) {
        choices = same;
    }

    List<CantripException> mistakes() {
        return mistakes;
    }

    private void useScripts(@Nullable Scripts next) {
        open.hold(next);
        open.release(scripts);
        scripts = next;
        ofFiles = null;
    }

    @Override
    public void close() {
        game.close();
        open.closeAll();
        scripts = null;
        selection.running().stopExcept(PluginSet.empty());
        services.close();
        host.close();
        selection = Selection.NONE;
        mistakes = List.of();
        troubles = new Troubles();
    }
}

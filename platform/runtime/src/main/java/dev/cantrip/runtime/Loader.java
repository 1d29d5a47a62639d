package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.PluginSet;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.Selection.Trouble;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import dev.cantrip.world.Reload;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.RuleEntry;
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
import java.util.function.Predicate;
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
    private final Game game;

    /** The project's own, unless a client has accepted its server's. */
    private ProjectFiles scriptFiles;

    private List<Path> added = List.of();
    private PluginChoices choices;
    private @Nullable Scripts scripts;
    private Selection selection = Selection.NONE;
    private List<String> loadedSources = List.of();
    private long loads;

    private List<CantripException> mistakes = List.of();
    private Set<Path> lastRead = Set.of();

    /** A bad jar fails the reload that first meets it. After that it is a warning, and edits can go on. */
    private List<Trouble> reported = List.of();

    /** What the game warns of during a change, for its {@link Update}. At other times that goes to the console. */
    private @Nullable List<String> gameWarnings;

    private final OpenScripts open = new OpenScripts();

    /** Which scripts a change puts in force. */
    private enum WithScripts {
        NONE,
        /** Those in force, unless a plugin that they import is replaced. */
        SAME,
        READ_AGAIN
    }

    /** All that it takes to put one load back in force. */
    record Loaded(
            @Nullable Scripts scripts,
            List<Offer> offers,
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
        game = options.newGame();
        game.sendWarningsTo(this::warn);
        choices = new PluginChoices(options.plugins(), List.of(), List.of());
    }

    private void warn(String sentence) {
        if (gameWarnings != null) {
            gameWarnings.add(sentence);
        } else {
            options.scripts().console().print(ScriptConsole.Level.WARN, sentence);
        }
    }

    /** The first load. A bad jar in the project's folder is left out; anything else that is wrong is thrown. */
    void open() {
        change(WithScripts.READ_AGAIN, added, choices, null, Loader::isInstalled);
    }

    /** Like {@link #open}, but if the scripts do not load, it goes on with the plugins alone. */
    void openForRepair() {
        try {
            open();
        } catch (CantripException e) {
            mistakes = e.mistakes();
            change(WithScripts.NONE, added, choices, null, Loader::isInstalled);
        }
    }

    private static boolean isInstalled(Trouble trouble) {
        return trouble.scope() == Scope.PROJECT;
    }

    /** Takes every step of a first load, whatever the one before it found. The loader is then fit only to close. */
    List<CantripException> check(Consumer<String> warning) {
        NextPlugins plugins = nextPlugins(choices, null);
        selection = plugins.chooseFor(null);
        Scripts read = readScripts(added, plugins);
        useScripts(read);
        selection = plugins.chooseFor(read);
        List<CantripException> found = new ArrayList<>(read.mistakes());
        selection.troubles().forEach(trouble -> found.add(trouble.reason()));
        found.addAll(new Requirements(selection, bundled).unmet(read.requiredPlugins()));
        try {
            swap(read, selection);
        } catch (CantripException e) {
            // Plugins that clash stop the scripts too, with the same mistake.
            List<String> known =
                    found.stream().map(CantripException::getMessage).toList();
            e.mistakes().stream()
                    .filter(mistake -> !known.contains(mistake.getMessage()))
                    .forEach(found::add);
        }
        selection.running().plugins().forEach(plugin -> plugin.warning().ifPresent(warning));
        sourcesOf(read, selection).stream()
                .flatMap(source -> source.entries().stream().map(RuleEntry::definition))
                .flatMap(rule -> rule.warnings().stream()
                        .map(sentence -> rule.origin().isKnown() ? rule.origin() + "  " + sentence : sentence))
                .forEach(warning);
        return found;
    }

    /** @param onlyJars the scripts have not changed, so they need not run again */
    Update reload(boolean onlyJars) {
        try {
            WithScripts next = onlyJars && mistakes.isEmpty() ? WithScripts.SAME : WithScripts.READ_AGAIN;
            return change(next, added, choices, null, this::wasReported);
        } catch (CantripException e) {
            mistakes = e.mistakes();
            return new Update(List.of(), List.of(), Reload.NOTHING, mistakes, List.of());
        }
    }

    Update add(Path script) {
        List<Path> next =
                Stream.concat(added.stream(), Stream.of(script)).distinct().toList();
        Update update = change(WithScripts.READ_AGAIN, next, choices, null, this::wasReported);
        added = next;
        return update;
    }

    /** Scripts that failed to load are tried again first, since this may be the change that they were waiting for. */
    Update changePlugins(PluginChoices next, @Nullable Offer incoming) {
        if (!mistakes.isEmpty()) {
            try {
                return change(WithScripts.READ_AGAIN, added, next, incoming, this::wasReported);
            } catch (CantripException e) {
                Update update = change(WithScripts.SAME, added, next, incoming, this::wasReported);
                mistakes = e.mistakes();
                return update;
            }
        }
        return change(WithScripts.SAME, added, next, incoming, this::wasReported);
    }

    /** Meets a requirement that was typed at the prompt. */
    void require(PluginRequirement requirement) {
        new Requirements(selection, bundled).checkCanBeMet(requirement);
        if (selection.offer(requirement.id()).isEmpty()) {
            change(WithScripts.SAME, added, choices.requiring(requirement.id()), null, this::wasReported);
        } else {
            choices = choices.requiring(requirement.id());
        }
    }

    private boolean wasReported(Trouble trouble) {
        return reported.stream().anyMatch(trouble::isAboutTheSameJarAs);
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

    private Scripts readScripts(List<Path> extra, NextPlugins plugins) {
        Scripts read = engine.load(game, scriptFiles.folder(), modulesWith(extra), plugins);
        lastRead = read.files();
        return read;
    }

    /** @param borne the troubles with jars that do not make it fail */
    private Update change(
            WithScripts which,
            List<Path> extra,
            PluginChoices wanted,
            @Nullable Offer incoming,
            Predicate<Trouble> borne) {
        NextPlugins plugins = nextPlugins(wanted, incoming);
        Scripts next = which == WithScripts.NONE ? null : scripts;
        open.hold(next);
        List<String> warnings = new ArrayList<>();
        Selection chosen;
        Reload rules;
        try {
            chosen = plugins.chooseFor(next);
            if (which == WithScripts.READ_AGAIN || (next != null && plugins.changesAnImportOf(next))) {
                Scripts read = readScripts(extra, plugins);
                open.hold(read);
                open.release(next);
                next = read;
                chosen = plugins.chooseFor(read);
                if (!read.mistakes().isEmpty()) {
                    throw withTroubles(read.mistakes(), chosen);
                }
            }
            refuseTroubles(chosen, incoming, borne);
            gameWarnings = warnings;
            rules = next == null ? swapPluginsAlone(chosen) : swapWithScripts(next, chosen);
            if (!Objects.equals(next, scripts)) {
                useScripts(next);
                mistakes = List.of();
            }
        } catch (RuntimeException e) {
            plugins.abandon();
            throw e;
        } finally {
            gameWarnings = null;
            open.release(next);
        }
        scripts().ifPresent(Scripts::followGame);
        warnings.addAll(chosen.warnings());
        warnings.addAll(selection.running().stopExcept(chosen.running()));
        List<String> changes = chosen.since(selection);
        selection = chosen;
        choices = wanted;
        loads++;
        reported = chosen.troubles();
        return new Update(List.of(), changes, rules, List.of(), warnings);
    }

    /** Keeps the load that is in force, for {@link #goBack}, until it is released. */
    Loaded hold() {
        Loaded now = new Loaded(scripts, selection.offers(), choices, added, loadedSources, mistakes);
        open.hold(scripts);
        return now;
    }

    void release(Loaded loaded) {
        open.release(loaded.scripts);
    }

    /** Puts a held load back in force, with the world as it was then. Plugins that have stopped start anew. */
    void goBack(Loaded then, Checkpoint checkpoint) {
        PluginSet running = selection
                .running()
                .changeTo(then.offers.stream().map(Offer::jar).toList());
        Selection chosen = new Selection(running, then.offers, selection.troubles());
        try {
            if (!running.refusals().isEmpty()) {
                throw running.refusals().get(0).reason();
            }
            checkpoint.restoreAndSwap(
                    sourcesOf(then.scripts, chosen).stream()
                            .filter(source -> then.sources.contains(source.name()))
                            .toList(),
                    loadedSources);
        } catch (RuntimeException e) {
            running.stopExcept(selection.running());
            throw e;
        }
        selection.running().stopExcept(running).forEach(this::warn);
        selection = chosen;
        useScripts(then.scripts);
        choices = then.choices;
        added = then.added;
        loadedSources = then.sources;
        mistakes = then.mistakes;
        loads++;
    }

    /** The files have been put back as they were when the rules in force were read from them. */
    void forgetMistakes() {
        mistakes = List.of();
    }

    private NextPlugins nextPlugins(PluginChoices wanted, @Nullable Offer incoming) {
        return new NextPlugins(selection, bundled, options.sources(), files.jars(), wanted, incoming);
    }

    private void refuseTroubles(Selection chosen, @Nullable Offer incoming, Predicate<Trouble> borne) {
        List<Trouble> fatal = chosen.troubles().stream().filter(borne.negate()).toList();
        if (incoming == null && !fatal.isEmpty()) {
            reported = chosen.troubles();
        } else if (incoming != null && fatal.isEmpty() && !chosen.offers().contains(incoming)) {
            fatal = chosen.troubles();
        }
        if (!fatal.isEmpty()) {
            throw CantripException.of(fatal.stream().map(Trouble::reason).toList());
        }
    }

    /** A jar that was left out may be the cause of those mistakes, so it is named with them unless it has been before. */
    private CantripException withTroubles(List<CantripException> found, Selection chosen) {
        Stream<Trouble> unseen = chosen.troubles().stream().filter(trouble -> scripts == null || !wasReported(trouble));
        return CantripException.of(
                Stream.concat(unseen.map(Trouble::reason), found.stream()).toList());
    }

    private Reload swapWithScripts(Scripts next, Selection chosen) {
        List<CantripException> unmet = new Requirements(chosen, bundled).unmet(next.requiredPlugins());
        if (!unmet.isEmpty()) {
            throw withTroubles(unmet, chosen);
        }
        try {
            return swap(next, chosen);
        } catch (CantripException e) {
            throw withTroubles(List.of(e), chosen);
        }
    }

    /** A plugin may name the rules of scripts that are not loaded. It then runs, but stays out of the game. */
    private Reload swapPluginsAlone(Selection chosen) {
        try {
            return swap(null, chosen);
        } catch (CantripException e) {
            Reload rules = game.swap(List.of(), loadedSources);
            loadedSources = List.of();
            return rules;
        }
    }

    private List<Source> sourcesOf(@Nullable Scripts next, Selection chosen) {
        List<Source> sources = new ArrayList<>(chosen.sourcesAfter(options.sources()));
        if (next != null) {
            sources.add(next.source());
        }
        return sources;
    }

    /** Unloading and loading every source keeps listeners in the order that a fresh start would give. */
    private Reload swap(@Nullable Scripts next, Selection chosen) {
        List<Source> sources = sourcesOf(next, chosen);
        try {
            Reload rules = game.swap(sources, loadedSources);
            loadedSources = sources.stream().map(Source::name).toList();
            return rules;
        } catch (CantripException e) {
            throw next == null ? e : next.pinpoint(e);
        }
    }

    /** Every file whose saving could change the rules or mend a mistake, but for the jars in the project's folder. */
    Set<Path> watched() {
        Set<Path> watched = new HashSet<>(lastRead);
        watched.addAll(added);
        watched.addAll(choices.extra());
        scripts().ifPresent(running -> watched.addAll(running.files()));
        return watched;
    }

    /** What the game would find wrong if that source were unloaded. */
    List<CantripException> mistakesWithout(Source source) {
        return loadedSources.contains(source.name()) ? game.check(List.of(), List.of(source.name())) : List.of();
    }

    /** The scripts and data files that the rules in force were read from. */
    Set<Path> read() {
        return scripts().stream()
                .flatMap(running -> running.files().stream())
                .filter(Files::isRegularFile)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** It reads the files again, so it must be asked while they are still as they were loaded. */
    Map<String, String> fingerprints() {
        return Fingerprints.of(scriptFiles.folder(), read(), selection.offers());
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
    }

    @Override
    public void close() {
        game.close();
        open.closeAll();
        scripts = null;
        selection.running().stopExcept(PluginSet.empty());
        selection = Selection.NONE;
        mistakes = List.of();
        reported = List.of();
    }
}

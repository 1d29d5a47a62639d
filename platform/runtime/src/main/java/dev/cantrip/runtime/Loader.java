package dev.cantrip.runtime;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.PluginSet;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.Selection.Trouble;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptEngine;
import dev.cantrip.script.Scripts;
import dev.cantrip.world.Checkpoint;
import dev.cantrip.world.Game;
import dev.cantrip.world.Reload;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.RuleEntry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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

    private List<Path> added = List.of();
    private PluginChoices wishes;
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

    /** The earlier loads that an undo may go back to. Their scripts stay open. */
    private final Set<Loaded> held = Collections.newSetFromMap(new IdentityHashMap<>());

    /** All that it takes to put one load back in force. */
    record Loaded(
            @Nullable Scripts scripts,
            List<Offer> offers,
            PluginChoices wishes,
            List<Path> added,
            List<String> sources,
            List<CantripException> mistakes) {}

    Loader(ProjectFiles files, ProjectOptions options, ScriptEngine engine, BundledPlugins bundled) {
        this.files = files;
        this.options = options;
        this.engine = engine;
        this.bundled = bundled;
        game = options.newGame();
        game.sendWarningsTo(this::warn);
        wishes = new PluginChoices(options.plugins(), List.of(), List.of());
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
        change(readScripts(added), wishes, null, Loader::isInstalled);
    }

    /** Like {@link #open}, but if the scripts do not load, it goes on with the plugins alone. */
    void openForRepair() {
        try {
            open();
        } catch (CantripException e) {
            mistakes = e.mistakes();
            change(null, wishes, null, Loader::isInstalled);
        }
    }

    private static boolean isInstalled(Trouble trouble) {
        return trouble.scope() == Scope.PROJECT;
    }

    /** Takes every step of a first load, whatever the one before it found. The loader is then fit only to close. */
    List<CantripException> check(Consumer<String> warning) {
        Scripts read = readScripts(added);
        scripts = read;
        selection = select(read, wishes, null);
        List<CantripException> found = new ArrayList<>(read.mistakes());
        selection.troubles().forEach(trouble -> found.add(trouble.reason()));
        found.addAll(new Requirements(selection, bundled).unmet(read.requiredPlugins()));
        try {
            swap(read, selection);
        } catch (CantripException e) {
            found.addAll(e.mistakes());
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
            Scripts next = onlyJars && mistakes.isEmpty() ? scripts : readScripts(added);
            return change(next, wishes, null, this::wasReported);
        } catch (CantripException e) {
            mistakes = e.mistakes();
            return new Update(List.of(), List.of(), Reload.NOTHING, mistakes, List.of());
        }
    }

    Update add(Path script) {
        List<Path> next =
                Stream.concat(added.stream(), Stream.of(script)).distinct().toList();
        Update update = change(readScripts(next), wishes, null, this::wasReported);
        added = next;
        return update;
    }

    /** Scripts that failed to load are tried again first, since this may be the change that they were waiting for. */
    Update changePlugins(PluginChoices next, @Nullable Offer incoming) {
        if (!mistakes.isEmpty()) {
            try {
                return change(readScripts(added), next, incoming, this::wasReported);
            } catch (CantripException e) {
                Update update = change(scripts, next, incoming, this::wasReported);
                mistakes = e.mistakes();
                return update;
            }
        }
        return change(scripts, next, incoming, this::wasReported);
    }

    /** Meets a requirement that was typed at the prompt. */
    void require(PluginRequirement requirement) {
        new Requirements(selection, bundled).checkCanBeMet(requirement);
        if (selection.offer(requirement.id()).isEmpty()) {
            change(scripts, wishes.requiring(requirement.id()), null, this::wasReported);
        } else {
            wishes = wishes.requiring(requirement.id());
        }
    }

    private boolean wasReported(Trouble trouble) {
        return reported.stream().anyMatch(trouble::isAboutTheSameJarAs);
    }

    List<Path> modules() {
        return modulesWith(added);
    }

    /** A file that was added and has since been deleted takes its rules with it. */
    private List<Path> modulesWith(List<Path> extra) {
        return Stream.concat(files.modules().stream(), extra.stream().filter(Files::exists))
                .distinct()
                .toList();
    }

    private Scripts readScripts(List<Path> extra) {
        Scripts read = engine.load(game, files.folder(), modulesWith(extra));
        lastRead = read.files();
        return read;
    }

    /** Takes charge of the scripts: they are either in force or closed when it returns. */
    @SuppressWarnings("ReferenceEquality")
    private Update change(
            @Nullable Scripts next, PluginChoices wanted, @Nullable Offer incoming, Predicate<Trouble> borne) {
        Selection chosen = selection;
        Reload rules;
        List<String> warnings = new ArrayList<>();
        gameWarnings = warnings;
        try {
            if (next != null && !next.mistakes().isEmpty()) {
                throw CantripException.of(next.mistakes());
            }
            chosen = select(next, wanted, incoming);
            refuseTroubles(chosen, incoming, borne);
            rules = next == null ? swapPluginsAlone(chosen) : swapWithScripts(next, chosen);
        } catch (RuntimeException e) {
            chosen.running().stopExcept(selection.running());
            if (next != null && next != scripts) {
                next.close();
            }
            throw e;
        } finally {
            gameWarnings = null;
        }

        if (next != scripts) {
            useScripts(next);
            mistakes = List.of();
        }
        warnings.addAll(chosen.warnings());
        warnings.addAll(selection.running().stopExcept(chosen.running()));
        List<String> changes = chosen.since(selection);
        selection = chosen;
        wishes = wanted;
        loads++;
        reported = chosen.troubles();
        return new Update(List.of(), changes, rules, List.of(), warnings);
    }

    /** Keeps the load that is in force, for {@link #goBack}, until it is released. */
    Loaded hold() {
        Loaded now = new Loaded(scripts, selection.offers(), wishes, added, loadedSources, mistakes);
        held.add(now);
        return now;
    }

    void release(Loaded loaded) {
        if (held.remove(loaded)) {
            closeIfUnused(loaded.scripts);
        }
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
        wishes = then.wishes;
        added = then.added;
        loadedSources = then.sources;
        mistakes = then.mistakes;
        loads++;
    }

    /** The files have been put back as they were when the rules in force were read from them. */
    void forgetMistakes() {
        mistakes = List.of();
    }

    private Selection select(@Nullable Scripts next, PluginChoices wanted, @Nullable Offer incoming) {
        List<String> required = new ArrayList<>(wanted.bundled());
        if (next != null) {
            next.requiredPlugins().forEach(requirement -> required.add(requirement.id()));
        }
        return new Selector(selection, bundled, required).select(files.jars(), wanted, incoming);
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

    private Reload swapWithScripts(Scripts next, Selection chosen) {
        try {
            List<CantripException> unmet = new Requirements(chosen, bundled).unmet(next.requiredPlugins());
            if (!unmet.isEmpty()) {
                throw CantripException.of(unmet);
            }
            return swap(next, chosen);
        } catch (CantripException e) {
            // With no load to carry a warning, a jar that was left out would go unmentioned, and it may be the cause.
            Stream<Trouble> unseen = scripts == null ? chosen.troubles().stream() : Stream.empty();
            throw CantripException.of(
                    Stream.concat(unseen.map(Trouble::reason), Stream.of(e)).toList());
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
        List<Source> sources = new ArrayList<>(options.sources());
        chosen.running().plugins().forEach(plugin -> sources.add(plugin.source()));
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
        watched.addAll(wishes.extra());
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
        return Fingerprints.of(files.folder(), read(), selection.offers());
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

    PluginChoices wishes() {
        return wishes;
    }

    /** Records wishes that lead to the plugins which are running already. */
    void settle(PluginChoices same) {
        wishes = same;
    }

    List<CantripException> mistakes() {
        return mistakes;
    }

    private void useScripts(@Nullable Scripts next) {
        Scripts earlier = scripts;
        scripts = next;
        closeIfUnused(earlier);
    }

    private void closeIfUnused(@Nullable Scripts some) {
        if (some != null && !some.equals(scripts) && held.stream().noneMatch(each -> some.equals(each.scripts))) {
            some.close();
        }
    }

    @Override
    public void close() {
        game.close();
        List.copyOf(held).forEach(this::release);
        useScripts(null);
        selection.running().stopExcept(PluginSet.empty());
        selection = Selection.NONE;
        mistakes = List.of();
        reported = List.of();
    }
}

package dev.cantrip.script.loading;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.NameChange;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptLimits;
import dev.cantrip.script.ScriptTest;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.context.PluginModules;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.exports.ImportTypings;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.PluginServices;
import dev.cantrip.script.module.PluginSupply;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.rules.RuleEntry;
import dev.cantrip.world.rules.RulesVersion;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Runs the top levels of plugins and then of the project, in one context, and collects what each defines. */
final class LoadedScripts implements Scripts {
    private final GraalEngine engine;
    private final ScriptContext context;
    private final Source source = Source.named(Source.SCRIPTS);
    private final Map<String, Source> pluginSources = new LinkedHashMap<>();
    private final List<FileSystem> pluginFiles = new ArrayList<>();
    private final List<CantripException> mistakes = new ArrayList<>();
    private final List<PluginRequirement> plugins = new ArrayList<>();
    private final List<ScriptTest> tests = new ArrayList<>();
    private final Map<Path, Scene> scenes = new HashMap<>();
    private final List<Path> starts = new ArrayList<>();
    private final ExportedFunctions functions;
    /** Let go of once the top levels have run, since it holds plugins that may later be removed. */
    private @Nullable PluginSupply supply;

    private final boolean lenient;
    private boolean refusedDefinition;
    private boolean quiet;

    private record Scene(Value function, Origin origin) {}

    private LoadedScripts(
            GraalEngine engine, Function<ScriptConsole, ScriptContext> contexts, PluginSupply supply, boolean lenient) {
        this.supply = supply;
        this.engine = engine;
        this.lenient = lenient;
        context = contexts.apply((level, text) -> {
            if (!lenient && !quiet) {
                engine.options().console().print(level, text);
            }
        });
        functions = new ExportedFunctions(context, starts);
    }

    /**
     * A bad definition throws, as a script may rely on. If that ends the load, the top levels run again, silently and
     * with bad definitions set aside, so that all of them are reported at once.
     */
    static Scripts load(
            GraalEngine engine,
            Function<ScriptConsole, ScriptContext> contexts,
            List<Path> modules,
            PluginSupply supply,
            List<PluginScripts> ofPlugins) {
        ScriptLimits limits = engine.options().limits();
        Budget budget = Budget.of("a module's top level", limits.topLevelTime(), limits.topLevelBytes());
        var strict = new LoadedScripts(engine, contexts, supply, false);
        strict.runAll(ofPlugins, modules, budget);
        if (strict.mistakes.isEmpty() || !strict.refusedDefinition) {
            return strict;
        }
        strict.close();
        var lenient = new LoadedScripts(engine, contexts, supply, true);
        lenient.runAll(ofPlugins, modules, budget);
        return lenient;
    }

    private void runAll(List<PluginScripts> ofPlugins, List<Path> modules, Budget budget) {
        var topLevel = new TopLevel(source);
        try {
            context.binding().use(Objects.requireNonNull(supply).features());
            List<Value> exports = new ArrayList<>();
            for (PluginScripts plugin : ofPlugins) {
                exports.add(runPlugin(plugin, budget));
            }
            for (Path module : modules) {
                Path file = context.sandbox().files().admit(module);
                starts.add(context.sandbox().files().identify(file));
                exports.add(run(file, topLevel, budget, () -> runTopLevel(file)));
            }
            context.run(topLevel, Budget.UNLIMITED, () -> {
                context.frozenModules().freeze(exports);
                return true;
            });
            source.madeFrom(context.sandbox().files().checksum());
        } catch (CantripException mistake) {
            mistakes.addAll(mistake.mistakes());
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        } finally {
            supply = null;
        }
        if (mistakes.isEmpty()) {
            engine.offer(context);
        }
    }

    private Value runPlugin(PluginScripts plugin, Budget budget) {
        PluginModules modules = PluginModules.of(context);
        modules.begin(plugin.id(), plugin.shownAs());
        FileSystem contents = plugin.files().get();
        pluginFiles.add(contents);
        Path main = context.sandbox()
                .files()
                .mount(plugin.place(), plugin.shownAs(), contents.getPath("/"))
                .resolve(plugin.main());
        Source own = Source.ofPlugin(plugin.id(), plugin.running());
        quiet = plugin.quiet();
        Value exports = run(
                main,
                new PluginTopLevel(own, plugin),
                budget,
                () -> context.sandbox().importModule(main));
        quiet = false;
        if (!mistakes.isEmpty()) {
            CantripException setAside = CantripException.of(mistakes);
            mistakes.clear();
            throw setAside;
        }
        modules.finish(new PluginModules.Main(main, List.copyOf(exports.getMemberKeys())));
        pluginSources.put(plugin.id(), own);
        return exports;
    }

    private Value run(Path file, RunMode topLevel, Budget budget, Supplier<Value> code) {
        try {
            return context.run(topLevel, budget, code);
        } catch (CantripException mistake) {
            throw mistake.at(Origin.of(context.sandbox().files().nameOf(file), 0));
        }
    }

    private Value runTopLevel(Path file) {
        Value exports = context.sandbox().importModule(file);
        Value scene = exports.getMember("default");
        if (scene != null && scene.canExecute()) {
            Origin origin = context.originOf(scene.getSourceLocation());
            try {
                Value function = context.binding().argument(scene, "The scene").checkedFunction();
                scenes.put(file, new Scene(function, origin));
            } catch (CantripException mistake) {
                throw mistake.at(origin);
            }
        }
        return exports;
    }

    /** All that runs under it defines for one source, even a function that another plugin exports. */
    private class TopLevel implements RunMode {
        private final Source source;

        TopLevel(Source source) {
            this.source = source;
        }

        @Override
        public boolean mayAct() {
            return false;
        }

        @Override
        public void declare(String function, TagList tags) {
            source.tags(tags);
        }

        @Override
        public void changeNames(String function, List<NameChange> changes) {
            changes.forEach(source::add);
        }

        @Override
        public void define(RuleEntry entry) {
            source.add(entry);
        }

        @Override
        public void listen(Listeners.Listener<?> listener, Consumer<Registry> check) {
            source.on(listener).require(check);
        }

        @Override
        public void version(RulesVersion version) {
            source.add(version);
        }

        @Override
        public void patch(Patch patch) {
            source.add(patch);
        }

        @Override
        public void require(PluginRequirement plugin) {
            Objects.requireNonNull(supply).require(plugin);
            plugins.add(plugin);
            source.dependOn(plugin.id());
            context.binding().use(supply.features());
        }

        @Override
        public @Nullable String test(ScriptTest test) {
            tests.add(test);
            return null;
        }

        @Override
        public void refuse(CantripException mistake) {
            refusedDefinition = true;
            if (!lenient) {
                throw mistake;
            }
            mistakes.addAll(context.pinpoint(mistake).mistakes());
        }
    }

    private final class PluginTopLevel extends TopLevel {
        private final PluginScripts plugin;

        PluginTopLevel(Source source, PluginScripts plugin) {
            super(source);
            this.plugin = plugin;
        }

        /** Only what its descriptor names is sure to have loaded before it. */
        @Override
        public void require(PluginRequirement other) {
            if (!other.id().equals(plugin.id()) && !plugin.running().contains(other.id())) {
                throw new CantripException("The plugin " + Names.quote(other.id())
                        + (plugin.declared().contains(other.id())
                                ? " is an optional dependency, and is not running: use import() inside a try."
                                : " is not among this plugin's dependencies: add it to plugin.dependencies."));
            }
            Objects.requireNonNull(supply)
                    .require(new PluginRequirement(other.id(), other.versions(), other.origin(), true));
        }

        @Override
        public PluginServices plugin(String function) {
            return Objects.requireNonNull(supply).servicesOf(plugin.id());
        }

        /** A project's test run does not include its plugins' own. */
        @Override
        public @Nullable String test(ScriptTest test) {
            return null;
        }
    }

    @Override
    public Optional<Source> sourceOf(String plugin) {
        return Optional.ofNullable(pluginSources.get(plugin));
    }

    @Override
    public List<String> exportsOf(String plugin) {
        return PluginModules.of(context)
                .main(plugin)
                .map(PluginModules.Main::exports)
                .orElse(List.of());
    }

    @Override
    public Optional<String> brokenPlugin() {
        return PluginModules.of(context).loading();
    }

    @Override
    public Optional<String> pluginAt(Origin place) {
        // A function that one plugin exports may have defined it for another, or for the project.
        if (definesAt(source, place)) {
            return Optional.empty();
        }
        return pluginSources.entrySet().stream()
                .filter(plugin -> definesAt(plugin.getValue(), place))
                .map(Map.Entry::getKey)
                .reduce((earlier, later) -> later)
                .or(() -> PluginModules.of(context).pluginAt(place));
    }

    private static boolean definesAt(Source source, Origin place) {
        return source.entries().stream()
                .anyMatch(entry -> entry.definition().origin().equals(place));
    }

    @Override
    public List<CantripException> mistakes() {
        return List.copyOf(mistakes);
    }

    @Override
    public Source source() {
        return source;
    }

    @Override
    public CantripException pinpoint(CantripException found) {
        return context.pinpoint(found);
    }

    @Override
    public Set<Path> files() {
        return context.sandbox().files().wanted();
    }

    @Override
    public String importTypings() {
        return ImportTypings.of(context).text();
    }

    @Override
    public Set<Path> packageFiles() {
        return context.sandbox().files().packageFiles();
    }

    @Override
    public List<PluginRequirement> requiredPlugins() {
        return List.copyOf(plugins);
    }

    @Override
    public boolean hasScene(Path module) {
        return scenes.containsKey(context.sandbox().files().identify(module));
    }

    @Override
    public void runScene(Path module) {
        Scene scene = scenes.get(context.sandbox().files().identify(module));
        if (scene != null) {
            try {
                context.run(RunMode.SCENE, Budget.UNLIMITED, scene.function::execute);
            } catch (CantripException failure) {
                throw failure.at(scene.origin);
            }
        }
    }

    @Override
    public boolean hasFunction(String name) {
        return functions.has(name);
    }

    @Override
    public @Nullable Object call(String name, Class<?> result, List<?> arguments) {
        return functions.call(name, result, arguments);
    }

    @Override
    public List<ScriptTest> tests() {
        return List.copyOf(tests);
    }

    @Override
    public void followGame() {
        // A context takes the game's features whenever it is entered with the right to act.
        context.run(RunMode.FUNCTION, Budget.UNLIMITED, () -> true);
    }

    @Override
    public void close() {
        engine.withdraw(context);
        context.close();
        for (FileSystem files : pluginFiles) {
            try {
                files.close();
            } catch (IOException closedAllTheSame) {
                // Before JDK 22, closing a zip whose file has been deleted ends by throwing.
            }
        }
    }
}

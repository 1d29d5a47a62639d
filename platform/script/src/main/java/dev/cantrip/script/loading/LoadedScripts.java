package dev.cantrip.script.loading;

import dev.cantrip.world.rules.RulesVersion;
import dev.cantrip.world.calls.Listeners;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Patch;
import java.util.function.Consumer;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.NameChange;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptLimits;
import dev.cantrip.script.ScriptTest;
import dev.cantrip.script.Scripts;
import dev.cantrip.script.context.RunMode;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.module.ModuleFiles;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.module.PluginSupply;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.RuleEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Runs modules' top levels, and collects what they define. */
final class LoadedScripts implements Scripts {
    private final GraalEngine engine;
    private final ScriptContext context;
    private final Source source = Source.named(Source.SCRIPTS);
    private final List<CantripException> mistakes = new ArrayList<>();
    private final List<PluginRequirement> plugins = new ArrayList<>();
    private final List<ScriptTest> tests = new ArrayList<>();
    private final Map<Path, Scene> scenes = new HashMap<>();
    /** Let go of once the top levels have run, since it holds plugins that may later be removed. */
    private @Nullable PluginSupply supply;

    private final boolean lenient;
    private boolean refusedDefinition;

    private record Scene(Value function, Origin origin) {}

    private LoadedScripts(GraalEngine engine, ScriptContext context, PluginSupply supply, boolean lenient) {
        this.supply = supply;
        this.engine = engine;
        this.context = context;
        this.lenient = lenient;
    }

    /**
     * A bad definition throws, as a script may rely on. If that ends the load, the top levels run again, silently and
     * with bad definitions set aside, so that all of them are reported at once.
     */
    static Scripts load(
            GraalEngine engine,
            Function<ScriptConsole, ScriptContext> contexts,
            List<Path> modules,
            PluginSupply supply) {
        ScriptLimits limits = engine.options().limits();
        Budget budget = Budget.of("a module's top level", limits.topLevelTime(), limits.topLevelBytes());
        var strict = new LoadedScripts(engine, contexts.apply(engine.options().console()), supply, false);
        strict.runAll(modules, budget);
        if (strict.mistakes.isEmpty() || !strict.refusedDefinition) {
            return strict;
        }
        strict.close();
        var lenient = new LoadedScripts(engine, contexts.apply((level, text) -> {}), supply, true);
        lenient.runAll(modules, budget);
        return lenient;
    }

    private void runAll(List<Path> modules, Budget budget) {
        var topLevel = new TopLevel();
        try {
            context.binding().use(Objects.requireNonNull(supply).features());
            List<Value> exports = new ArrayList<>();
            for (Path module : modules) {
                exports.add(run(module, topLevel, budget));
            }
            context.run(topLevel, Budget.UNLIMITED, () -> {
                context.frozenModules().freeze(exports);
                return true;
            });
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

    private Value run(Path module, RunMode topLevel, Budget budget) {
        ModuleFiles files = context.sandbox().files();
        Path file = files.admit(module);
        try {
            return context.run(topLevel, budget, () -> runTopLevel(file));
        } catch (CantripException mistake) {
            throw mistake.at(Origin.of(files.nameOf(file), 0));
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

    private final class TopLevel implements RunMode {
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
                context.run(RunMode.FUNCTION, Budget.UNLIMITED, scene.function::execute);
            } catch (CantripException failure) {
                throw failure.at(scene.origin);
            }
        }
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
    }
}

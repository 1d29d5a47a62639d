package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.NameChange;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import dev.cantrip.world.rules.RuleEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Runs modules' top levels, and collects what they define. */
final class LoadedScripts implements Scripts {
    private final GraalEngine engine;
    private final Realm realm;
    private final Source source = Source.named(Source.SCRIPTS);
    private final List<CantripException> mistakes = new ArrayList<>();
    private final List<PluginRequirement> plugins = new ArrayList<>();
    private final List<ScriptTest> tests = new ArrayList<>();
    private final Map<Path, Scene> scenes = new HashMap<>();
    private final boolean lenient;
    private boolean refusedDefinition;

    private record Scene(Value function, Origin origin) {}

    private LoadedScripts(GraalEngine engine, Realm realm, boolean lenient) {
        this.engine = engine;
        this.realm = realm;
        this.lenient = lenient;
    }

    /**
     * A bad definition throws, as a script may rely on. If that ends the load, the top levels run again, silently and
     * with bad definitions set aside, so that all of them are reported at once.
     */
    static Scripts load(GraalEngine engine, Game game, Path root, List<Path> modules) {
        ScriptLimits limits = engine.options().limits();
        Budget budget = Budget.of("a module's top level", limits.topLevelTime(), limits.topLevelBytes());
        var strict = new LoadedScripts(
                engine, new Realm(engine, game, root, engine.options().console()), false);
        strict.runAll(modules, budget);
        if (strict.mistakes.isEmpty() || !strict.refusedDefinition) {
            return strict;
        }
        strict.close();
        var lenient = new LoadedScripts(engine, new Realm(engine, game, root, (level, text) -> {}), true);
        lenient.runAll(modules, budget);
        return lenient;
    }

    private void runAll(List<Path> modules, Budget budget) {
        var topLevel = new TopLevel();
        try {
            for (Path module : modules) {
                run(module, topLevel, budget);
            }
        } catch (CantripException mistake) {
            mistakes.addAll(mistake.mistakes());
        } catch (RuntimeException | Error e) {
            close();
            throw e;
        }
        if (mistakes.isEmpty()) {
            engine.offer(realm);
        }
    }

    private void run(Path module, Stage topLevel, Budget budget) {
        ModuleFiles files = realm.sandbox().files();
        Path file = files.admit(module);
        try {
            realm.run(topLevel, budget, () -> runTopLevel(file));
        } catch (CantripException mistake) {
            throw mistake.at(Origin.of(files.nameOf(file), 0));
        }
    }

    private Value runTopLevel(Path file) {
        Value exports = realm.sandbox().importModule(file);
        Value scene = exports.getMember("default");
        if (scene != null && scene.canExecute()) {
            Origin origin = realm.originOf(scene.getSourceLocation());
            try {
                Value function = new Arg(scene, () -> "The scene", realm.wrappers()).function();
                scenes.put(file, new Scene(function, origin));
            } catch (CantripException mistake) {
                throw mistake.at(origin);
            }
        }
        return exports;
    }

    private final class TopLevel implements Stage {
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
        public <E extends Event> void listen(
                Class<E> type, Origin origin, Consumer<E> listener, Consumer<Registry> check) {
            source.on(type, origin, listener).require(check);
        }

        @Override
        public void require(PluginRequirement plugin) {
            plugins.add(plugin);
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
            mistakes.addAll(realm.pinpoint(mistake).mistakes());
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
        return realm.pinpoint(found);
    }

    @Override
    public Set<Path> files() {
        return realm.sandbox().files().wanted();
    }

    @Override
    public List<PluginRequirement> requiredPlugins() {
        return List.copyOf(plugins);
    }

    @Override
    public boolean hasScene(Path module) {
        return scenes.containsKey(realm.sandbox().files().identify(module));
    }

    @Override
    public void runScene(Path module) {
        Scene scene = scenes.get(realm.sandbox().files().identify(module));
        if (scene != null) {
            try {
                realm.run(Stage.FUNCTION, Budget.UNLIMITED, scene.function::execute);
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
    public void close() {
        engine.withdraw(realm);
        realm.close();
    }
}

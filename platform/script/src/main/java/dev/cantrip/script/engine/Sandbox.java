package dev.cantrip.script.engine;

import com.oracle.js.parser.ir.Module.ModuleRequest;
import com.oracle.truffle.api.TruffleContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.objects.CyclicModuleRecord;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.script.ScriptLimits;
import dev.cantrip.script.failure.CallStacks;
import dev.cantrip.script.failure.Failures;
import dev.cantrip.script.failure.ImportedText;
import dev.cantrip.script.failure.Places;
import dev.cantrip.script.module.ApiModules;
import dev.cantrip.script.module.ModuleFiles;
import dev.cantrip.script.module.ScriptLoader;
import dev.cantrip.world.Game;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;

/**
 * One GraalJS context that can reach nothing but a project's modules and what it is handed. Every entry from Java goes
 * through {@link #run} or its like, which holds it to a budget and translates its failures.
 */
public final class Sandbox implements AutoCloseable {
    static final String MODULE = "application/javascript+module";

    /** Intl is off because it shows the real date, and BigInt because its arithmetic cannot be interrupted. */
    private static final List<String> SWITCHED_OFF = List.of(
            "load",
            "print",
            "console",
            "graal-builtin",
            "polyglot-builtin",
            "java-package-globals",
            "global-arguments",
            "shared-array-buffer",
            "atomics",
            "intl-402",
            "bigint");
    /** For strings and typed arrays, which are allocated in one step that the watchdog cannot stop. */
    private static final String LONGEST = Integer.toString(1 << 27);

    /** GraalJS keeps 10 calls of a stack, which would hide what began a recursion. */
    private static final String MOST_FRAMES = "100000";

    private final SharedEngine engine;
    private final Game game;
    private final ScriptLoader loader = new ScriptLoader();
    private final ImportedText importedText = new ImportedText();
    private final ModuleFiles files;
    private final Context context;
    private final RunningCalls runningCalls;
    private final Places places;
    private final CallStacks stacks;
    private final Failures failures;
    private final TruffleContext entrance;
    private final Rejections rejections;
    private final Budget ruleBudget;

    public Sandbox(SharedEngine engine, Game game, Path root, ApiModules api) {
        ScriptLimits limits = engine.limits();
        this.engine = engine;
        this.game = game;
        files = new ModuleFiles(root, limits.fileBytes(), api, loader);
        places = new Places(files, loader);
        stacks = new CallStacks(
                () -> Stream.concat(
                        Stream.of(places),
                        engine.sandboxes()
                                .filter(each -> each.game.equals(game))
                                .map(Sandbox::places)),
                engine::runningStack);
        failures = new Failures(places, stacks, importedText, api);
        ruleBudget = Budget.of("one call", limits.ruleTime(), limits.ruleBytes());
        Context.Builder builder = Context.newBuilder("js")
                .engine(engine.graal())
                .allowHostAccess(HostAccess.EXPLICIT)
                .allowIO(IOAccess.newBuilder().fileSystem(files).build())
                .allowExperimentalOptions(true)
                .timeZone(ZoneOffset.UTC)
                // The binding's few functions meet every kind of API object, which is more than the usual 5.
                .option("js.property-cache-limit", "16")
                .option("js.locale", "en-US")
                .option("js.esm-eval-returns-exports", "true")
                .option("js.stack-trace-api", "true")
                .option("js.stack-trace-limit", MOST_FRAMES)
                .option("js.string-length-limit", LONGEST)
                .option("js.max-typed-array-length", LONGEST);
        SWITCHED_OFF.forEach(option -> builder.option("js." + option, "false"));
        context = builder.build();
        context.initialize("js");
        context.enter();
        try {
            JSRealm realm = JSRealm.get(null);
            entrance = realm.getEnv().getContext();
            rejections = Rejections.track(realm);
        } finally {
            context.leave();
        }
        runningCalls = new RunningCalls(context, game.world()::interrupt);
        engine.opened(this);
    }

    public Game game() {
        return game;
    }

    /** Is this thread running its code, and no other context's inside that? */
    boolean isRunning() {
        return entrance.isEntered();
    }

    public ModuleFiles files() {
        return files;
    }

    public ScriptLoader loader() {
        return loader;
    }

    public ImportedText importedText() {
        return importedText;
    }

    public Places places() {
        return places;
    }

    public CallStacks stacks() {
        return stacks;
    }

    public Failures failures() {
        return failures;
    }

    public RunningCalls runningCalls() {
        return runningCalls;
    }

    public Context context() {
        return context;
    }

    public Budget ruleBudget() {
        return ruleBudget;
    }

    /** Calls the default export of one of this package's own JavaScript modules. */
    public Value library(String name, Object... arguments) {
        return context.eval(engine.library(name)).getMember("default").execute(arguments);
    }

    /** What all of the engine's contexts share under that key. The first to ask makes it. */
    public <T> T shared(Object key, Class<T> type, Supplier<T> maker) {
        return engine.shared(key, type, maker);
    }

    /** Runs a module unless it has run already, and returns its exports. Call it inside {@link #run}. */
    public Value importModule(Path file) {
        // Importing it from a module of our own reads it through the file system, as for any other.
        files.expect(file);
        String path = file.toString();
        String text = "export * as exports from " + literal(path) + "; export var finished = true;";
        Value entry;
        try {
            entry = context.eval(org.graalvm.polyglot.Source.newBuilder("js", text, "import " + path)
                    .mimeType(MODULE)
                    .internal(true)
                    .cached(false)
                    .buildLiteral());
        } catch (PolyglotException thrown) {
            throw placed(rejections.behind(thrown).flatMap(bare -> thrownBy(path)), thrown);
        }
        if (!entry.getMember("finished").isBoolean()) {
            throw new CantripException("The top level awaits a promise that never settles.");
        }
        return entry.getMember("exports");
    }

    /** A top level's {@code throw} reaches Java as its bare value, but the module keeps the exception, with its place. */
    private Optional<Throwable> thrownBy(String module) {
        context.enter();
        try {
            ModuleRequest request = ModuleRequest.create(Strings.fromJavaString(module));
            return JSRealm.get(null).getModuleLoader().resolveImportedModule(null, request)
                            instanceof CyclicModuleRecord loaded
                    ? Optional.ofNullable(loaded.getEvaluationError())
                    : Optional.empty();
        } finally {
            context.leave();
        }
    }

    /** The exception behind one that was thrown, if that has a place in the user's code. */
    private PolyglotException placed(Optional<? extends Throwable> behind, PolyglotException thrown) {
        return behind.map(original -> context.asValue(original).as(PolyglotException.class))
                .filter(original -> !places.callsTo(original).isEmpty())
                .orElse(thrown);
    }

    /** Any text as a string of JavaScript. */
    public static String literal(String text) {
        return text.chars()
                .mapToObj(c -> "\\u{" + Integer.toHexString(c) + "}")
                .collect(Collectors.joining("", "'", "'"));
    }

    public <T> T run(Budget budget, Supplier<T> code) {
        PolyglotException thrown;
        String stopped;
        runningCalls.enter(budget);
        try {
            T result = code.get();
            checkNotInterrupted();
            return result;
        } catch (PolyglotException e) {
            thrown = e;
            stopped = runningCalls.reason();
        } finally {
            runningCalls.leave();
        }
        throw failures.translate(placed(rejections.behind(thrown), thrown), stopped);
    }

    /** The script may have caught the exception that stopped the world in mid-step. */
    public void checkNotInterrupted() {
        if (Failures.INTERRUPTED.equals(runningCalls.reason())) {
            throw new StoppedException();
        }
    }

    @Override
    public void close() {
        engine.closed(this);
        context.close(true);
    }
}

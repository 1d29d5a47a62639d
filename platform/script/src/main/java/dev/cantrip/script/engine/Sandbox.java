package dev.cantrip.script.engine;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.script.ScriptLimits;
import dev.cantrip.script.failure.Failures;
import dev.cantrip.script.failure.ImportedText;
import dev.cantrip.script.failure.Places;
import dev.cantrip.script.module.ApiModules;
import dev.cantrip.script.module.ModuleFiles;
import dev.cantrip.script.module.ScriptLoader;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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

    private final SharedEngine engine;
    private final ScriptLoader loader = new ScriptLoader();
    private final ImportedText importedText = new ImportedText();
    private final ModuleFiles files;
    private final Context context;
    private final RunningCalls runningCalls;
    private final Places places;
    private final Failures failures;
    private final Budget ruleBudget;

    /** @param onInterrupt see {@link RunningCalls#RunningCalls} */
    public Sandbox(SharedEngine engine, Path root, ApiModules api, Runnable onInterrupt) {
        ScriptLimits limits = engine.limits();
        this.engine = engine;

        files = new ModuleFiles(root, limits.fileBytes(), api, loader);
        places = new Places(files, loader);
        failures = new Failures(places, importedText, api);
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
                .option("js.unhandled-rejections", "throw")
                .option("js.string-length-limit", LONGEST)
                .option("js.max-typed-array-length", LONGEST);
        SWITCHED_OFF.forEach(option -> builder.option("js." + option, "false"));
        context = builder.build();
        runningCalls = new RunningCalls(context, onInterrupt);
        engine.opened(this);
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
        return type.cast(engine.shared.computeIfAbsent(key, absent -> maker.get()));
    }

    /** Runs a module unless it has run already, and returns its exports. Call it inside {@link #run}. */
    public Value importModule(Path file) {
        // Importing it from a module of our own reads it through the file system, as for any other.
        files.expect(file);
        String path = file.toString();
        String text = "export * as exports from " + literal(path) + "; export var finished = true;";
        Value entry = context.eval(org.graalvm.polyglot.Source.newBuilder("js", text, "import " + path)
                .mimeType(MODULE)
                .cached(false)
                .buildLiteral());
        if (!entry.getMember("finished").isBoolean()) {
            throw new CantripException("The top level awaits a promise that never settles.");
        }
        return entry.getMember("exports");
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
        throw failures.translate(thrown, stopped);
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

package dev.cantrip.repl.cli;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.StoppedException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.cli.arguments.ExistingPath;
import dev.cantrip.repl.cli.arguments.WrongCall;
import dev.cantrip.repl.cli.process.CtrlC;
import dev.cantrip.repl.cli.process.Installation;
import dev.cantrip.repl.cli.process.Jvm;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.terminal.Palette;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.world.calls.Heap;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The options that every command takes, and the one place where a failure becomes a message and an exit status. */
@Command(
        name = "cantrip",
        description = "Gameplay rules in JavaScript and Java. With no command, opens the prompt.",
        synopsisSubcommandLabel = "[COMMAND]",
        footer = "%nExit status: 0, 1 for a failure in your rules or tests, 2 for a wrong call.")
final class Cli implements Callable<Integer> {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int WRONG_CALL = 2;
    static final Path HERE = Path.of(".");

    private final Installation installation;
    private final Output output;
    private final CtrlC ctrlC = new CtrlC();

    @Option(
            names = "--seed",
            paramLabel = "N",
            scope = ScopeType.INHERIT,
            description = "Seeds every random stream. Default: 0.")
    long seed;

    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            scope = ScopeType.INHERIT,
            converter = ExistingPath.class,
            description = "Loads a plugin without installing it. May be repeated.")
    List<Path> jars = new ArrayList<>();

    @Option(
            names = "--host-jar",
            paramLabel = "JAR",
            scope = ScopeType.INHERIT,
            converter = ExistingPath.class,
            description = "Takes a game's API and rules from its jar, in place of host.txt. May be repeated.")
    List<Path> hosts = new ArrayList<>();

    @Option(names = "--no-jit", scope = ScopeType.INHERIT, description = "Interprets scripts, whatever the command.")
    boolean noJit;

    @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Adds Java's stack trace to a failure.")
    boolean debug;

    @Option(
            names = {"-h", "--help"},
            scope = ScopeType.INHERIT,
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            scope = ScopeType.INHERIT,
            versionHelp = true,
            description = "Shows the version, the JDK and how scripts are run.")
    boolean version;

    Cli(Installation installation, Output output) {
        this.installation = installation;
        this.output = output;
    }

    /** The launcher turns the JIT on. This only warns if it could not. */
    @Option(
            names = "--jit",
            scope = ScopeType.INHERIT,
            description = "Compiles scripts, as serve and a long sim do unasked. Needs JDK 25.")
    void jit(boolean wanted) {
        if (wanted) {
            Jvm.whyNoJit(installation).ifPresent(why -> output.remark(Style.WARNING, why));
        }
    }

    /** A quick guess, made before the arguments are parsed. A wrong one costs only time. */
    static boolean mayRunScripts(List<String> arguments) {
        return Collections.disjoint(arguments, List.of("-h", "--help", "-V", "--version"))
                && Stream.of(List.of("attach"), List.of("new", "plugin"), List.of("plugin", "pack"))
                        .noneMatch(command -> Collections.indexOfSubList(arguments, command) == 0);
    }

    /** Runs one command on this thread, and returns its exit status. */
    int execute(String... arguments) {
        var commands = new CommandLine(this);
        Map<String, Supplier<Object>> all = subcommands();
        // Reading a command's options takes a while, so where the first word names one, the rest are left out.
        if (arguments.length == 0 || all.containsKey(arguments[0])) {
            all.keySet().retainAll(List.of(arguments).subList(0, Math.min(1, arguments.length)));
        }
        all.values().forEach(command -> commands.addSubcommand(command.get()));
        describe(commands);
        return commands.setOut(output.out())
                .setErr(output.err())
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(output.outPalette() == Palette.COLOR ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .registerConverter(long.class, Cli::wholeNumber)
                .setParameterExceptionHandler((wrong, given) -> {
                    WrongCall.explain(wrong, output);
                    return WRONG_CALL;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure))
                .execute(arguments);
    }

    private Map<String, Supplier<Object>> subcommands() {
        Map<String, Supplier<Object>> all = new LinkedHashMap<>();
        all.put("repl", () -> new ReplCommand(this));
        all.put("run", () -> new RunCommand(this));
        all.put("play", () -> new PlayCommand(this));
        all.put("serve", () -> new ServeCommand(this));
        all.put("connect", () -> new ConnectCommand(this));
        all.put("attach", () -> new AttachCommand(this));
        all.put("test", () -> new TestCommand(this));
        all.put("sim", () -> new SimCommand(this));
        all.put("check", () -> new CheckCommand(this));
        all.put("types", () -> new TypesCommand(this));
        all.put(
                "new",
                () -> new CommandLine(new NewCommand())
                        .addSubcommand(new NewProjectCommand(this))
                        .addSubcommand(new NewPluginCommand(this)));
        all.put("plugin", () -> new PluginCommand(this));
        return all;
    }

    private void describe(CommandLine command) {
        command.getCommandSpec().versionProvider(() -> Jvm.describe(installation));
        command.getCommandSpec()
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100);
        command.getSubcommands().values().forEach(this::describe);
    }

    private static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new TypeConversionException(
                    "A seed is a whole number of up to 18 digits, not " + Names.quote(text) + ".");
        }
    }

    @Override
    public Integer call() {
        return new ReplCommand(this).call();
    }

    /** Tells the user of a failure, and returns the exit status for it. */
    int report(Throwable failure) {
        if (failure instanceof CantripException || failure instanceof StoppedException) {
            output.remark(Style.BAD, words(failure));
        } else if (failure instanceof OutOfMemoryError) {
            output.remark(Style.BAD, "Cantrip ran out of memory. " + Heap.advice());
        } else {
            output.remark(Style.BAD, "Cantrip itself failed, with " + words(failure));
            if (!debug) {
                output.remark(Style.PLAIN, "Run again with --debug to see where.");
            }
        }
        return FAILED;
    }

    /** A failure as the user asked to see it. */
    String words(Throwable failure) {
        var words = new StringWriter();
        if (failure instanceof CantripException mistake) {
            words.append(mistake.report());
        } else {
            words.append(failure instanceof StoppedException ? failure.getMessage() : failure.toString());
        }
        if (debug) {
            failure.printStackTrace(new PrintWriter(words.append('\n'), true));
        }
        return words.toString().stripTrailing();
    }

    ProjectOptions projectOptions() {
        ProjectOptions options = ProjectOptions.defaults()
                .withSeed(seed)
                .withTrace(true)
                .withBundledPlugins(installation.bundledPlugins())
                .withScripts(ScriptOptions.defaults().withConsole(output));
        for (Path jar : jars) {
            options = options.withPlugin(jar);
        }
        for (Path jar : hosts) {
            options = options.withHost(jar);
        }
        return options;
    }

    /** The project that was named, else the one in the current folder, else the bundled arena. */
    Path projectOrArena(@Nullable Path named) {
        if (named != null) {
            return named;
        }
        return ProjectFiles.isProject(HERE) ? HERE : installation.arena();
    }

    Installation installation() {
        return installation;
    }

    Output output() {
        return output;
    }

    CtrlC ctrlC() {
        return ctrlC;
    }
}

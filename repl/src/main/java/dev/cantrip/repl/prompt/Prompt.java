package dev.cantrip.repl.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.net.Client;
import dev.cantrip.repl.prompt.command.table.Commands;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.repl.prompt.live.Output;
import dev.cantrip.repl.prompt.live.ServerConnection;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.play.Play;
import dev.cantrip.repl.terminal.Palette;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import java.io.IOError;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jline.terminal.spi.SystemStream;
import org.jspecify.annotations.Nullable;

/** Opens a project and runs the prompt on it. The calling thread becomes the game's, so it should have a large stack. */
public final class Prompt {
    private final Path path;
    private final ProjectOptions options;
    private boolean example;
    private String version = "";
    private boolean debug;
    private String firstLine = "";
    private @Nullable Function<Project, Client> joining;

    private Prompt(Path path, ProjectOptions options) {
        this.path = path;
        this.options = options;
    }

    /** The prompt turns the trace on, and takes the scripts' console for itself. */
    public static Prompt on(Path folderOrFile, ProjectOptions options) {
        return new Prompt(folderOrFile, options);
    }

    /** Whether the project is the bundled arena, for which the banner has things to try. */
    public Prompt example(boolean isTheArena) {
        example = isTheArena;
        return this;
    }

    /** For the banner. */
    public Prompt version(String shown) {
        version = shown;
        return this;
    }

    /** Whether a failure comes with Java's stack trace. */
    public Prompt debug(boolean withStackTraces) {
        debug = withStackTraces;
        return this;
    }

    /** Makes it a client's prompt. Running it then throws if the server refuses it, or is lost. */
    public Prompt joining(Function<Project, Client> join) {
        joining = join;
        return this;
    }

    /** Runs on this process's terminal, or on its streams if either is redirected, and returns the exit status. */
    public int run() {
        return onThisProcess("Cantrip, and saves the world first", this::run);
    }

    /** Gives the work this process's terminal, or its streams. See {@link Console#terminal}. */
    public static int onThisProcess(String ended, ToIntFunction<Console> work) {
        if (hasTerminal()) {
            try {
                return work.applyAsInt(Console.terminal(ended));
            } catch (IOError terminalIsGone) {
                // JLine throws it from whatever it was doing. It ends the prompt as the end of input does.
                return 0;
            }
        }
        return work.applyAsInt(Console.piped(
                System.in,
                new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                new PrintWriter(System.err, false, StandardCharsets.UTF_8)));
    }

    /** As {@link #run()}, but starts in {@code :play}. Without a terminal it says so, and returns 2. */
    public int play() {
        if (!hasTerminal()) {
            System.err.println(Play.NEEDS_A_TERMINAL);
            return 2;
        }
        firstLine = ":play";
        return run();
    }

    public static boolean hasTerminal() {
        return Palette.isTerminal(SystemStream.Input) && Palette.isTerminal(SystemStream.Output);
    }

    /** Runs piped input, and returns the exit status: 1 if a line failed. */
    public int run(InputStream in, PrintWriter out, PrintWriter err) {
        return run(Console.piped(in, out, err));
    }

    private int run(Console console) {
        var output = new Output(console);
        // A reload may end things here, since it says so and can be undone.
        ProjectOptions traced = options.withTrace(true)
                .withStateLossAllowed(true)
                .withScripts(options.scripts().withConsole(output::script));
        try (console;
                Project project = Project.openForRepair(path, traced)) {
            var bench = new Workbench(project, output, example);
            var commands = new Commands(bench, options);
            console.attach(new Hints(bench, commands));
            var loop = new Loop(console, bench, commands, debug);
            // Joining comes last, since a client that is busy starting would seem silent to the server.
            try (ServerConnection server = joining == null ? null : bench.join(joining)) {
                List<Text> banner = server == null
                        ? Banner.ofProject(project, version, example)
                        : Banner.ofClient(project, server.player().name());
                return loop.run(console.isInteractive() ? banner : List.of(), firstLine);
            }
        } catch (ServerConnection.Lost e) {
            throw new CantripException(String.valueOf(e.getMessage()));
        }
    }
}

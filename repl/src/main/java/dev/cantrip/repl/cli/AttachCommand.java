package dev.cantrip.repl.cli;

import dev.cantrip.error.Names;
import dev.cantrip.repl.cli.arguments.Digits;
import dev.cantrip.repl.cli.arguments.ExistingPath;
import dev.cantrip.repl.prompt.Prompt;
import dev.cantrip.repl.prompt.attach.AttachedPrompt;
import dev.cantrip.repl.prompt.attach.SocketFolder;
import dev.cantrip.runtime.files.ProjectFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "attach",
        description = {
            "Opens the prompt on a project's running server.",
            "Piped input is run line by line, and the exit status is 1 if a line failed."
        })
final class AttachCommand implements Callable<Integer> {
    private final Cli cli;

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            converter = ExistingPath.class,
            description = "The folder or script that is being served. " + PromptArgument.DEFAULT)
    @Nullable
    Path named;

    @Option(names = "--pid", paramLabel = "N", description = "The server's process, where there are several.")
    String pid = "";

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            converter = TimeLimit.class,
            description = "The CPU time for which one line may hold up the game. Default: 1.")
    Duration timeLimit = Duration.ofSeconds(1);

    AttachCommand(Cli cli) {
        this.cli = cli;
    }

    static final class TimeLimit implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            double seconds = Digits.decimal(text, 0.01, 60)
                    .orElseThrow(() -> new TypeConversionException(
                            "The time limit is from 0.01 to 60 seconds, not " + Names.quote(text) + "."));
            return Duration.ofMillis(Math.round(seconds * 1000));
        }
    }

    @Override
    public Integer call() {
        AttachedPrompt prompt = AttachedPrompt.find(SocketFolder.ofThisUser(), projects(), pid);
        return Prompt.onThisProcess(
                "this prompt, and not the game", console -> prompt.run(console, timeLimit, cli.debug));
    }

    /** The current folder may be that of a game whose project is inside its jar. */
    private List<Path> projects() {
        if (named != null) {
            return List.of(Files.isDirectory(named) ? named : ProjectFiles.folderOf(named));
        }
        return pid.isEmpty() ? List.of(Cli.HERE, cli.projectOrArena(null)) : List.of();
    }
}

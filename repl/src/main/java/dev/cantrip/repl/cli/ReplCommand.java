package dev.cantrip.repl.cli;

import dev.cantrip.repl.prompt.Prompt;
import dev.cantrip.runtime.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "repl",
        description = {
            "Opens the prompt.",
            "Piped input is run line by line, and the exit status is 1 if a line failed."
        })
final class ReplCommand implements Callable<Integer> {
    private final Cli cli;

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            converter = ExistingPath.class,
            description =
                    "A folder with a main.js, or one script. Default: the current folder if it is a project, else the bundled arena.")
    @Nullable
    Path named;

    ReplCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        Installation installation = cli.installation();
        Path here = Path.of(".");
        Path project = named != null ? named : Project.existsAt(here) ? here : installation.arena();
        return Prompt.on(project, cli.projectOptions().withReadOnly(isInside(project, installation.examples())))
                .example(isInside(project, installation.arena()))
                .version(installation.version())
                .debug(cli.debug)
                .run();
    }

    private static boolean isInside(Path path, Path folder) {
        try {
            return path.toRealPath().startsWith(folder.toRealPath());
        } catch (IOException missing) {
            return false;
        }
    }
}

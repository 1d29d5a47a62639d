package dev.cantrip.repl.cli;

import dev.cantrip.repl.cli.arguments.ExistingPath;
import dev.cantrip.repl.cli.process.Installation;
import dev.cantrip.repl.prompt.Prompt;
import dev.cantrip.runtime.ProjectOptions;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The project that a prompt opens on, or a server serves. */
final class PromptArgument {
    static final String DEFAULT = "Default: the current folder if it is a project, else the bundled arena.";

    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            converter = ExistingPath.class,
            description = "A folder with a main.js or main.ts, or one script. " + DEFAULT)
    @Nullable
    Path named;

    Prompt prompt(Cli cli) {
        return prompt(cli, cli.projectOptions());
    }

    Prompt prompt(Cli cli, ProjectOptions options) {
        Installation installation = cli.installation();
        return Prompt.on(cli.projectOrArena(named), options.withReadOnly(isExample(cli)))
                .example(isArena(cli))
                .version(installation.version())
                .debug(cli.debug);
    }

    /** A bundled example is never written to. */
    boolean isExample(Cli cli) {
        return isInside(cli.projectOrArena(named), cli.installation().examples());
    }

    boolean isArena(Cli cli) {
        return isInside(cli.projectOrArena(named), cli.installation().arena());
    }

    private static boolean isInside(Path path, Path folder) {
        try {
            return path.toRealPath().startsWith(folder.toRealPath());
        } catch (IOException missing) {
            return false;
        }
    }
}

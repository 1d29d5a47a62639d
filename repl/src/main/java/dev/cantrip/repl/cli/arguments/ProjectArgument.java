package dev.cantrip.repl.cli.arguments;

import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The project that a command works on. */
public final class ProjectArgument {
    @Parameters(
            arity = "0..1",
            paramLabel = "PROJECT",
            converter = ExistingPath.class,
            description = "A folder with a main.js or main.ts, or one script. Default: the current folder.")
    public Path path = Path.of(".");
}

package dev.cantrip.repl.cli;

import picocli.CommandLine.Command;

@Command(
        name = "new",
        description = "Writes a working project or plugin to start from.",
        synopsisSubcommandLabel = "COMMAND")
final class NewCommand {}

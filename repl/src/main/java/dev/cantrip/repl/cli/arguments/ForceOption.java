package dev.cantrip.repl.cli.arguments;

import picocli.CommandLine.Option;

/** The option of every command that writes a file. */
public final class ForceOption {
    @Option(names = "--force", description = "Replaces a file even if it is not this command's own output.")
    public boolean given;
}

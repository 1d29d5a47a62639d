package dev.cantrip.repl.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "repl",
        description = {
            "Opens the prompt.",
            "Piped input is run line by line, and the exit status is 1 if a line failed."
        })
final class ReplCommand implements Callable<Integer> {
    private final Cli cli;

    @Mixin
    PromptArgument target = new PromptArgument();

    ReplCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        return target.prompt(cli).run();
    }
}

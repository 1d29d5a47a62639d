package dev.cantrip.repl.cli;

import dev.cantrip.repl.prompt.Prompt;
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

    @Mixin
    final ToolOptions tools = new ToolOptions();

    ReplCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        try (tools) {
            // Someone who is typing can attach a debugger whenever they like.
            boolean waits = tools.inspects() && !Prompt.hasTerminal();
            return target.prompt(cli, tools.projectOptions(cli, waits)).run();
        }
    }
}

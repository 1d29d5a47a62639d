package dev.cantrip.repl.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "play",
        description = {"Runs a project in real time, with the keyboard as its input.", "Esc leaves it for the prompt."})
final class PlayCommand implements Callable<Integer> {
    private final Cli cli;

    @Mixin
    PromptArgument target = new PromptArgument();

    PlayCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        return target.prompt(cli).play();
    }
}

package dev.cantrip.repl.cli;

import dev.cantrip.error.CantripException;
import dev.cantrip.repl.terminal.Style;
import dev.cantrip.runtime.Project;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description = {
            "Loads a project's rules and reports every mistake found.",
            "The scene and the tests are not run."
        })
final class CheckCommand implements Callable<Integer> {
    private final Cli cli;

    @Mixin
    ProjectArgument target = new ProjectArgument();

    CheckCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        List<CantripException> mistakes = Project.check(target.path, cli.projectOptions()).stream()
                .flatMap(found -> found.mistakes().stream())
                .toList();
        if (mistakes.isEmpty()) {
            cli.output().result(Style.GOOD, "No mistakes found.");
            return Cli.OK;
        }
        mistakes.forEach(cli::report);
        cli.output()
                .result(Style.BAD, mistakes.size() + (mistakes.size() == 1 ? " mistake found." : " mistakes found."));
        return Cli.FAILED;
    }
}

package dev.cantrip.repl.cli;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.cli.arguments.ProjectArgument;
import dev.cantrip.runtime.Project;
import java.util.ArrayList;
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
        var warnings = new ArrayList<String>();
        List<CantripException> mistakes = Project.check(target.path, cli.projectOptions(), warnings::add).stream()
                .flatMap(found -> found.mistakes().stream())
                .toList();
        mistakes.forEach(cli::report);
        cli.output().warn(warnings);
        String summary = (mistakes.isEmpty() ? "No mistakes" : Figures.count(mistakes.size(), "mistake")) + " found"
                + (warnings.isEmpty() ? "." : ", and " + Figures.count(warnings.size(), "warning") + ".");
        cli.output().result(mistakes.isEmpty() ? Style.GOOD : Style.BAD, summary);
        return mistakes.isEmpty() ? Cli.OK : Cli.FAILED;
    }
}

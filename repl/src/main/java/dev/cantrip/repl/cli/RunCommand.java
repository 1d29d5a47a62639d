package dev.cantrip.repl.cli;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.cli.arguments.ProjectArgument;
import dev.cantrip.runtime.Project;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "run", description = "Runs a project's scene: the function that it exports by default.")
final class RunCommand implements Callable<Integer> {
    private final Cli cli;

    @Mixin
    ProjectArgument target = new ProjectArgument();

    @Mixin
    final ToolOptions tools = new ToolOptions();

    RunCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        try (tools;
                Project project = Project.open(target.path, tools.projectOptions(cli))) {
            cli.output().warn(project.warnings());
            if (!project.hasScene()) {
                cli.output()
                        .remark(
                                Style.BAD,
                                "The rules load, but there is no scene to run. Add one: export default function () { … }");
                return Cli.FAILED;
            }
            cli.ctrlC().stops(project::interrupt);
            project.runScene();
            return Cli.OK;
        }
    }
}

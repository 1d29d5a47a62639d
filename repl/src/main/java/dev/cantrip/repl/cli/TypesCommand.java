package dev.cantrip.repl.cli;

import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.ApiReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "types",
        description = {
            "Writes cantrip.d.ts, narrowed to a project's own names.",
            "An editor or tsc then flags a misspelt tag, attribute or rule. A jsconfig.json is added if there is none."
        })
final class TypesCommand implements Callable<Integer> {
    private static final FileKind TYPINGS = FileKind.startingWith("Cantrip's typings", "// Cantrip's script API\\.");

    private final Cli cli;

    @Mixin
    ProjectArgument target = new ProjectArgument();

    @Mixin
    ForceOption force = new ForceOption();

    TypesCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        write(target.path).forEach(file -> cli.output().result("Wrote " + Output.shown(file)));
        return Cli.OK;
    }

    /** Returns the files written. The user's own configuration is never replaced. */
    List<Path> write(Path path) {
        try (Project project = Project.open(path, cli.projectOptions())) {
            cli.output().warn(project.warnings());
            Path typings = project.folder().resolve("cantrip.d.ts");
            OutputFile.of(typings, TYPINGS)
                    .forced(force.given)
                    .write(ApiReference.shipped().typings(project.game()));
            var written = new ArrayList<>(List.of(typings));
            Path configuration = typings.resolveSibling("jsconfig.json");
            if (!Files.exists(configuration) && !Files.exists(typings.resolveSibling("tsconfig.json"))) {
                new Scaffold(project.folder())
                        .withTemplates("project", "jsconfig.json")
                        .write();
                written.add(configuration);
            }
            return written;
        }
    }
}

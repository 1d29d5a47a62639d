package dev.cantrip.repl.cli;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.output.OutputFile;
import dev.cantrip.repl.cli.arguments.ForceOption;
import dev.cantrip.repl.cli.arguments.ProjectArgument;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.cli.scaffold.Scaffold;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.script.resolving.Endings;
import dev.cantrip.script.typings.Typings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "types",
        description = {
            "Writes cantrip.d.ts, with a project's own names and its plugins' API.",
            "An editor or tsc then flags a misspelt tag, attribute or rule. A jsconfig.json, or for TypeScript a tsconfig.json, is added if there is neither."
        })
final class TypesCommand implements Callable<Integer> {
    private final Cli cli;

    @Mixin
    ProjectArgument target = new ProjectArgument();

    @Mixin
    ForceOption force = new ForceOption();

    @Option(names = "--any-name", description = "Allow any string as a tag, an attribute or a rule's name.")
    boolean anyName;

    @Option(names = "--print", description = "Print the typings, and write no file.")
    boolean print;

    @Option(names = "--reference", description = "Print a reference page in Markdown, and write no file.")
    boolean reference;

    TypesCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        if (print || reference) {
            print();
        } else {
            write(target.path).forEach(file -> cli.output().result("Wrote " + Output.shown(file)));
        }
        return Cli.OK;
    }

    /** What the scripts print as they load goes to standard error, so that the result can be piped to a file. */
    private void print() {
        ProjectOptions options = cli.projectOptions()
                .withScripts(ScriptOptions.defaults()
                        .withConsole((level, text) -> cli.output().remark(Style.PLAIN, text)));
        try (Project project = Project.open(target.path, options)) {
            cli.output().warn(project.warnings());
            String text = reference ? Typings.reference(project.game()) : typingsOf(project);
            text.lines().forEach(cli.output()::result);
        }
    }

    private String typingsOf(Project project) {
        return project.typings().text(anyName);
    }

    /** Returns the files written. The user's own configuration is never replaced. */
    List<Path> write(Path path) {
        try (Project project = Project.open(path, cli.projectOptions())) {
            cli.output().warn(project.warnings());
            OutputFile typings = project.typings().file();
            typings.forced(force.given).write(typingsOf(project));
            var written = new ArrayList<>(List.of(typings.path()));
            Path folder = project.folder();
            if (!Files.exists(folder.resolve("jsconfig.json")) && !Files.exists(folder.resolve("tsconfig.json"))) {
                String settings =
                        project.scripts().stream().anyMatch(Endings::isTypeScript) ? "tsconfig.json" : "jsconfig.json";
                new Scaffold(folder).withTemplates("project", settings).write();
                written.add(folder.resolve(settings));
            }
            return written;
        }
    }
}

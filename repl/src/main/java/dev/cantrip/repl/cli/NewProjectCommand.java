package dev.cantrip.repl.cli;

import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.cli.process.ShellLine;
import dev.cantrip.repl.cli.scaffold.LaunchConfiguration;
import dev.cantrip.repl.cli.scaffold.ProjectFromUnreal;
import dev.cantrip.repl.cli.scaffold.Scaffold;
import dev.cantrip.script.typings.Typings;
import dev.cantrip.world.Game;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "project", description = "Writes a small game with a test, typings and settings for an editor.")
final class NewProjectCommand implements Callable<Integer> {
    private final Cli cli;

    @Parameters(paramLabel = "DIR", description = "Where to write it. No existing file is replaced.")
    Path folder = Cli.HERE;

    @Option(names = "--typescript", description = "Write it in TypeScript, which runs with no build step.")
    boolean typescript;

    @Option(
            names = "--from",
            paramLabel = "UNREAL_PROJECT",
            description = "In place of the small game, copy and import that project's tags and tables.")
    @Nullable
    Path from;

    NewProjectCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        String ending = typescript ? ".ts" : ".js";
        var scaffold = LaunchConfiguration.scaffold(folder, cli.installation())
                .without(typescript ? "main.js" : "main.ts")
                .withTemplates("project", typescript ? "tsconfig.json" : "jsconfig.json");
        ProjectFromUnreal unreal = from == null ? null : new ProjectFromUnreal(from);
        if (unreal != null) {
            unreal.addTo(scaffold, "main" + ending);
        }
        // The API gives every function in them its types, so the same text serves both languages.
        for (String name : unreal != null ? List.<String>of() : List.of("main", "rules", "rules.test")) {
            scaffold.with(
                    name + ending, Scaffold.template("project/" + name + ".js").replace(".js'", ending + "'"));
        }
        // The typings are here too, so that an existing file of that name stops the command before it writes anything.
        try (Game empty = Game.with()) {
            scaffold.with("cantrip.d.ts", Typings.withAnyName(empty)).write();
        }
        new TypesCommand(cli).write(folder);

        String cantrip = cli.installation().command();
        String project = ShellLine.path(folder);
        Output output = cli.output();
        if (unreal != null) {
            unreal.report(output);
            output.result(
                    "Wrote a project in " + Output.shown(folder) + ". Add your rules to main" + ending + ". Try:");
            output.result("  " + ShellLine.of(cantrip, "repl", project));
            return Cli.OK;
        }
        output.result("Wrote a game in " + Output.shown(folder) + ". Its rules are in rules" + ending + ". Try:");
        output.result("  " + ShellLine.of(cantrip, "run", project));
        output.result("  " + ShellLine.of(cantrip, "test", project));
        output.result("  " + ShellLine.of(cantrip, "repl", project));
        return Cli.OK;
    }
}

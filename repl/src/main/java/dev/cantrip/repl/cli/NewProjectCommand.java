package dev.cantrip.repl.cli;

import dev.cantrip.script.typings.Typings;
import dev.cantrip.world.Game;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "project", description = "Writes a small game with a test, typings and a jsconfig.json.")
final class NewProjectCommand implements Callable<Integer> {
    private final Cli cli;

    @Parameters(paramLabel = "DIR", description = "Where to write it. No existing file is replaced.")
    Path folder = Cli.HERE;

    NewProjectCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        // The typings are here too, so that an existing file of that name stops the command before it writes anything.
        try (Game empty = Game.with()) {
            LaunchConfiguration.scaffold(folder, cli.installation())
                    .withTemplates("project", "main.js", "rules.js", "rules.test.js", "jsconfig.json")
                    .with("cantrip.d.ts", Typings.withAnyName(empty))
                    .write();
        }
        new TypesCommand(cli).write(folder);

        String cantrip = cli.installation().command();
        String project = ShellLine.path(folder);
        Output output = cli.output();
        output.result("Wrote a game in " + Output.shown(folder) + ". Its rules are in rules.js. Try:");
        output.result("  " + ShellLine.of(cantrip, "run", project));
        output.result("  " + ShellLine.of(cantrip, "test", project));
        output.result("  " + ShellLine.of(cantrip, "repl", project));
        return Cli.OK;
    }
}

package dev.cantrip.repl.cli;

import dev.cantrip.repl.cli.process.Installation;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.cli.process.ShellLine;
import dev.cantrip.repl.cli.scaffold.Scaffold;
import dev.cantrip.repl.cli.scaffold.ScriptPluginScaffold;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plugin",
        description = "Writes a plugin with a test: a Maven project, or with --script a folder of JavaScript.")
final class NewPluginCommand implements Callable<Integer> {
    private final Cli cli;

    @Parameters(paramLabel = "DIR", description = "Where to write it. The folder's name gives the plugin's id.")
    Path folder = Cli.HERE;

    @Option(names = "--script", description = "Write it in JavaScript, which needs no build.")
    boolean script;

    NewPluginCommand(Cli cli) {
        this.cli = cli;
    }

    @Override
    public Integer call() {
        Installation installation = cli.installation();
        String id = idFor(folder);
        if (script) {
            new ScriptPluginScaffold(folder, id).write(installation.command(), cli.output());
            return Cli.OK;
        }
        String pom = Scaffold.template("plugin/pom.xml").replace("{{id}}", id);
        new Scaffold(folder)
                .with("pom.xml", pom)
                .with(
                        ".mvn/maven.config",
                        "-Dmaven.repo.local.tail=" + installation.home().resolve("maven") + "\n")
                .withTemplates(
                        "plugin",
                        "mvnw",
                        ".mvn/wrapper/maven-wrapper.properties",
                        "src/main/java/example/PiercingHit.java",
                        "src/main/java/example/IsWounded.java",
                        "src/test/java/example/RulesTest.java")
                .write();
        Path wrapper = folder.resolve("mvnw");
        // Some file systems have no such bit, and there the script is run through sh.
        String maven =
                (wrapper.toFile().setExecutable(true, false) ? "" : "sh ") + ShellLine.of(ShellLine.program(wrapper));

        String jar = ShellLine.path(folder.resolve("target").resolve(id + ".jar"));
        Output output = cli.output();
        output.result("Wrote the plugin " + id + " in " + Output.shown(folder) + ". Build and test it with:");
        output.result("  " + maven + " " + ShellLine.of("-q", "-f", ShellLine.path(folder), "package"));
        output.result("Then try it at the prompt, or install it in a project:");
        output.result("  " + ShellLine.of(installation.command(), "--plugin", jar));
        output.result("  " + ShellLine.of(installation.command(), "plugin", "install", jar, "--project", "DIR"));
        return Cli.OK;
    }

    /** Lower-case letters, digits and dashes, which suit Maven, a manifest and a file name alike. */
    static String idFor(Path folder) {
        String id = folder.toAbsolutePath()
                .normalize()
                .toFile()
                .getName()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-|-$", "");
        return id.isEmpty() ? "my-plugin" : id;
    }
}

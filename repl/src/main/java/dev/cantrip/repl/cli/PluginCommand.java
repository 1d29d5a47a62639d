package dev.cantrip.repl.cli;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.repl.cli.arguments.ExistingPath;
import dev.cantrip.repl.cli.arguments.ForceOption;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.runtime.PluginInfo;
import dev.cantrip.runtime.Plugins;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.Update;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.installing.PackedPlugin;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "plugin",
        description = "Installs, lists, disables, removes and packs plugins.",
        synopsisSubcommandLabel = "COMMAND")
final class PluginCommand {
    private final Cli cli;

    @Option(
            names = "--project",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            converter = ExistingPath.class,
            description = "The project. Default: the current folder.")
    @Nullable
    Path named;

    PluginCommand(Cli cli) {
        this.cli = cli;
    }

    @Command(description = "Copies plugins into the project's plugins folder, or upgrades them there: all or none.")
    int install(
            @Parameters(
                            paramLabel = "JAR",
                            arity = "1..*",
                            description = "Jars, plugins' folders or the ids of bundled plugins, in any order.")
                    List<String> jars,
            @Mixin ForceOption force) {
        return change(plugins -> plugins.install(jars, force.given));
    }

    @Command(description = "Takes a plugin out of the project, unless something still needs it.")
    int remove(@Parameters(paramLabel = "ID", description = "As 'plugin list' shows it.") String id) {
        return change(plugins -> plugins.remove(id));
    }

    @Command(description = "Switches a plugin off. Its files stay, and so does its state in saves.")
    int disable(@Parameters(paramLabel = "ID", description = "As 'plugin list' shows it.") String id) {
        return change(plugins -> plugins.disable(id));
    }

    @Command(description = "Switches a disabled plugin on again.")
    int enable(@Parameters(paramLabel = "ID", description = "As 'plugin list' shows it.") String id) {
        return change(plugins -> plugins.enable(id));
    }

    @Command(description = "Makes a jar of a plugin's folder, without its tests and hidden files.")
    int pack(
            @Parameters(
                            paramLabel = "DIR",
                            defaultValue = ".",
                            description = "A plugin's folder, or its name in the project's plugins folder."
                                    + " Default: the current folder.")
                    Path folder,
            @Option(
                            names = {"-o", "--out"},
                            paramLabel = "JAR",
                            description = "Where to write it. Default: ID.jar in the current folder.")
                    @Nullable
                    Path out,
            @Mixin ForceOption force) {
        Path installed = (named == null ? Cli.HERE : named).resolve("plugins").resolve(folder);
        PackedPlugin packed = PackedPlugin.of(!Files.exists(folder) && Files.exists(installed) ? installed : folder);
        Path written = packed.write(out == null ? Cli.HERE : out, force.given);
        cli.output().result("Packed " + packed.label() + " into " + Output.shown(written) + ":");
        packed.contents().forEach(name -> cli.output().result("  " + name));
        return Cli.OK;
    }

    @Command(description = "Shows the project's plugins and what each provides, then the bundled ones.")
    int list() {
        try (Project project = open(cli.projectOrArena(named))) {
            Output output = cli.output();
            output.warn(project.warnings());
            warnIfBroken(project);
            List<PluginInfo> loaded = project.plugins().list();
            List<String> disabled = project.plugins().disabled();
            if (loaded.isEmpty() && disabled.isEmpty()) {
                output.result("No plugins are installed.");
            }
            for (PluginInfo plugin : loaded) {
                output.result(Style.STRONG, heading(plugin));
                plugin.dependencies().forEach(other -> output.result("  needs " + other));
                plugin.provides().forEach(rule -> output.result("  " + rule));
            }
            disabled.forEach(id -> output.result(Style.STRONG, id + "  disabled"));
            List<String> ids = loaded.stream().map(PluginInfo::id).toList();
            List<PluginInfo> offered = project.plugins().bundled().stream()
                    .filter(plugin -> !ids.contains(plugin.id()) && !disabled.contains(plugin.id()))
                    .toList();
            if (!offered.isEmpty()) {
                output.result("\nBundled, to install by id:");
                offered.forEach(plugin -> output.result("  " + heading(plugin)));
            }
            return Cli.OK;
        }
    }

    private int change(Function<Plugins, Update> action) {
        if (named == null && !ProjectFiles.isProject(Cli.HERE)) {
            throw new CantripException(
                    "There is no main.js in this folder. Name a project with --project DIR, or start one with 'cantrip new project DIR'.");
        }
        try (Project project = open(cli.projectOrArena(named))) {
            Update update = action.apply(project.plugins());
            cli.output().warn(update.warnings());
            update.plugins().forEach(cli.output()::result);
            if (project.typings().refresh(warning -> cli.output().warn(List.of(warning)))) {
                cli.output()
                        .result("refreshed "
                                + Output.shown(project.typings().file().path()));
            }
            warnIfBroken(project);
            return Cli.OK;
        }
    }

    /**
     * The scripts may not load yet: they may name the very plugin that is being installed. Nobody has played its world,
     * so there is no state to keep.
     */
    private Project open(Path folder) {
        return Project.openForRepair(folder, cli.projectOptions().withStateLossAllowed(true));
    }

    private void warnIfBroken(Project project) {
        if (!project.mistakes().isEmpty()) {
            cli.output().remark(Style.WARNING, "The project's scripts do not load:");
            project.mistakes().forEach(mistake -> cli.output().remark(Style.WARNING, cli.words(mistake)));
        }
    }

    private static String heading(PluginInfo plugin) {
        return (plugin.id() + " " + plugin.version() + "  " + plugin.description()).strip();
    }
}

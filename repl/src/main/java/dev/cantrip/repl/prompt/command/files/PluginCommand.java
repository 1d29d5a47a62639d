package dev.cantrip.repl.prompt.command.files;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.command.Arguments;
import dev.cantrip.repl.prompt.command.Command;
import dev.cantrip.repl.prompt.command.FileNames;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.ServerConnection;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.PluginInfo;
import dev.cantrip.runtime.Plugins;
import dev.cantrip.runtime.Update;
import dev.cantrip.runtime.files.ProjectFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@code :plugin}: installs, upgrades, lists, disables and removes plugins in the running game. */
public final class PluginCommand {
    private final Workbench bench;
    private final Plugins plugins;

    public PluginCommand(Workbench bench) {
        this.bench = bench;
        this.plugins = bench.project().plugins();
    }

    public Command command() {
        return Command.named("plugin", "install|list|remove|…", "Change the plugins, with no restart.", this::run)
                .explained(
                        "'install' takes jars, plugins' folders or bundled plugins' ids, and also upgrades. 'remove', 'disable' and"
                                + " 'enable' take an id; a disabled plugin keeps its state. A plugin's Java has all of your"
                                + " rights, so install only what you trust.",
                        ":plugin install minecraft-armor")
                .completing(this::complete);
    }

    public List<String> ids() {
        return plugins.list().stream().map(PluginInfo::id).toList();
    }

    public List<Text> listing() {
        var lines = new ArrayList<Text>();
        for (PluginInfo plugin : plugins.list()) {
            String scope = plugin.scope() == PluginInfo.Scope.SESSION
                    ? "  until the " + (bench.isLive() ? "game stops" : "prompt closes")
                    : "";
            lines.add(
                    Text.of(Style.NAME, plugin.id()).and(" " + plugin.version()).and(Style.FAINT, scope));
            Text.lines(Style.FAINT, plugin.description()).forEach(line -> lines.add(line.indented()));
            plugin.provides().forEach(rule -> lines.add(Text.of(rule).indented()));
            plugin.dependencies()
                    .forEach(other ->
                            lines.add(Text.of(Style.FAINT, "needs " + other).indented()));
        }
        plugins.disabled().forEach(id -> lines.add(Text.of(Style.NAME, id).and(Style.FAINT, "  disabled")));
        if (lines.isEmpty()) {
            lines.add(Text.of("No plugin is installed."));
        }
        List<String> onOffer = plugins.bundled().stream()
                .map(PluginInfo::id)
                .filter(id -> !ids().contains(id) && !plugins.disabled().contains(id))
                .toList();
        if (!onOffer.isEmpty()) {
            lines.add(Text.of(Style.FAINT, "Bundled, for :plugin install: " + String.join(", ", onOffer)));
        }
        return lines;
    }

    private void run(Arguments typed) {
        var all = new Arguments(
                typed.text(), ":plugin install JAR|ID…, :plugin list or :plugin remove|disable|enable ID");
        Arguments rest = all.rest();
        String verb = all.words().stream().findFirst().orElse("list");
        switch (verb) {
            case "list" -> bench.output().print(listing());
            case "install" ->
                change(verb, "Installed", () -> plugins.install(paths(rest.withoutForce()), rest.isForced()));
            case "remove" -> change(verb, "Removed", () -> plugins.remove(idIn(rest)));
            case "disable" -> change(verb, "Disabled", () -> plugins.disable(idIn(rest)));
            case "enable" -> change(verb, "Enabled", () -> plugins.enable(idIn(rest)));
            default -> throw all.misuse();
        }
    }

    private void change(String verb, String heading, Supplier<Update> action) {
        if (bench.isClient()) {
            throw new CantripException(ServerConnection.refusalOf(":plugin " + verb));
        }
        bench.reloads().run(heading, () -> Optional.of(action.get()));
        if (plugins.areKept() && bench.project().typings().refresh(bench.output()::warn)) {
            bench.output().note("Refreshed cantrip.d.ts.");
        }
    }

    private static String idIn(Arguments typed) {
        return typed.words(1, 1).get(0);
    }

    /** One file's name needs no quotes, even if it has spaces. */
    private List<String> paths(Arguments typed) {
        Stream<Arguments> each = Files.exists(bench.file(typed.path()))
                ? Stream.of(typed)
                : typed.words().stream().map(word -> new Arguments(word, typed.usage()));
        return each.map(one -> located(one.path()).toString()).toList();
    }

    /** A bare word that is no plugin in the user's folder is left as it is, since it may be a bundled plugin's id. */
    private Path located(Path typed) {
        Path file = bench.file(typed);
        boolean isBare = typed.getParent() == null && !typed.toString().endsWith(".jar");
        return isBare && !Files.isRegularFile(file) && !ProjectFiles.isPlugin(file) ? typed : file;
    }

    private Completions complete(Arguments typed) {
        return switch (typed.finished().stream().findFirst().orElse("")) {
            case "" ->
                typed.offerWords(Stream.of(
                        new Suggestion("install", "Install or upgrade jars, folders or bundled plugins."),
                        new Suggestion("list", "List the plugins and what they provide."),
                        new Suggestion("remove", "Remove a plugin."),
                        new Suggestion("disable", "Switch a plugin off, and keep its state."),
                        new Suggestion("enable", "Switch a disabled plugin on.")));
            case "install" -> {
                // After a whole name, the next one is being typed.
                boolean another = typed.finished().stream().skip(1).anyMatch(PluginCommand::isWholeName);
                Arguments name = another ? new Arguments(typed.unfinished(), "") : typed.rest();
                Completions jars = FileNames.endingIn(bench, ".jar", name);
                List<PluginInfo> bundled = name.text().contains("/") ? List.of() : plugins.bundled();
                yield new Completions(
                        jars.word(),
                        Stream.concat(described(bundled), jars.suggestions().stream())
                                .toList());
            }
            case "remove" -> typed.offer(Stream.concat(described(plugins.list()), disabled()));
            case "disable" -> typed.offer(described(plugins.list()));
            case "enable" -> typed.offer(disabled());
            default -> typed.offer(Stream.empty());
        };
    }

    private static boolean isWholeName(String word) {
        return word.endsWith(".jar") || word.endsWith("/");
    }

    private Stream<Suggestion> disabled() {
        return plugins.disabled().stream().map(id -> new Suggestion(id, "Disabled."));
    }

    private static Stream<Suggestion> described(List<PluginInfo> plugins) {
        return plugins.stream().map(plugin -> new Suggestion(plugin.id(), plugin.description()));
    }
}

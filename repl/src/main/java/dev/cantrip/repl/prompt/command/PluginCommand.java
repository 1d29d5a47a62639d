package dev.cantrip.repl.prompt.command;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.runtime.PluginInfo;
import dev.cantrip.runtime.Plugins;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code :plugin}: installs, upgrades, lists and removes plugins in the running game. */
final class PluginCommand {
    private final Workbench bench;
    private final Plugins plugins;

    PluginCommand(Workbench bench) {
        this.bench = bench;
        this.plugins = bench.project().plugins();
    }

    Command command() {
        return Command.named("plugin", "install|list|remove", "Change the plugins, with no restart.", this::run)
                .explained(
                        "'install' takes a jar or a bundled plugin's id, and also upgrades; 'remove' takes an id. A plugin is code"
                                + " with all of your rights, so install only what you trust.",
                        ":plugin install minecraft-armor")
                .completing(this::complete);
    }

    List<String> ids() {
        return plugins.list().stream().map(PluginInfo::id).toList();
    }

    List<Text> listing() {
        var lines = new ArrayList<Text>();
        for (PluginInfo plugin : plugins.list()) {
            String scope = plugin.scope() == PluginInfo.Scope.SESSION ? "  until the prompt closes" : "";
            lines.add(
                    Text.of(Style.NAME, plugin.id()).and(" " + plugin.version()).and(Style.FAINT, scope));
            Text.lines(Style.FAINT, plugin.description()).forEach(line -> lines.add(line.indented()));
            plugin.provides().forEach(rule -> lines.add(Text.of(rule).indented()));
            plugin.dependencies()
                    .forEach(other ->
                            lines.add(Text.of(Style.FAINT, "needs " + other).indented()));
        }
        if (lines.isEmpty()) {
            lines.add(Text.of("No plugin is installed."));
        }
        List<String> onOffer = plugins.bundled().stream()
                .map(PluginInfo::id)
                .filter(id -> !ids().contains(id))
                .toList();
        if (!onOffer.isEmpty()) {
            lines.add(Text.of(Style.FAINT, "Bundled, for :plugin install: " + String.join(", ", onOffer)));
        }
        return lines;
    }

    private void run(Arguments typed) {
        var all = new Arguments(typed.text(), ":plugin install JAR|ID, :plugin list or :plugin remove ID");
        Arguments rest = all.rest();
        String verb = all.words().stream().findFirst().orElse("list");
        if (verb.equals("install") || verb.equals("remove")) {
            bench.checkAuthority(":plugin " + verb);
        }
        switch (verb) {
            case "list" -> bench.output().print(listing());
            case "install" ->
                bench.update(
                        "Installed",
                        () -> Optional.of(
                                plugins.install(rest.withoutForce().path().toString(), rest.isForced())));
            case "remove" ->
                bench.update(
                        "Removed",
                        () -> Optional.of(plugins.remove(rest.words(1, 1).get(0))));
            default -> throw all.misuse();
        }
    }

    private Completions complete(Arguments typed) {
        return switch (typed.finished().stream().findFirst().orElse("")) {
            case "" ->
                typed.offerWords(Stream.of(
                        new Suggestion("install", "Install or upgrade a jar, or a bundled plugin."),
                        new Suggestion("list", "List the plugins and what they provide."),
                        new Suggestion("remove", "Remove a plugin.")));
            case "install" -> {
                Completions jars = FileNames.endingIn(".jar", typed.rest());
                List<PluginInfo> bundled = typed.text().contains("/") ? List.of() : plugins.bundled();
                yield new Completions(
                        jars.word(),
                        Stream.concat(described(bundled), jars.suggestions().stream())
                                .toList());
            }
            case "remove" -> typed.offer(described(plugins.list()));
            default -> typed.offer(Stream.empty());
        };
    }

    private static Stream<Suggestion> described(List<PluginInfo> plugins) {
        return plugins.stream().map(plugin -> new Suggestion(plugin.id(), plugin.description()));
    }
}

package dev.cantrip.runtime.plugins;

import dev.cantrip.feature.EventType;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Member;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.runtime.PluginInfo;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.files.Stamp;
import dev.cantrip.world.Source;
import dev.cantrip.world.parts.StateHooks;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.PromptItems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A plugin that a project could run, and where it lives.
 *
 * @param file its jar or its folder
 * @param stamp the file's, when the plugin was read from it
 */
public record Offer(Path file, Stamp stamp, Scope scope, PluginJar jar) {
    public static Offer read(Path file, Scope scope) {
        Stamp before = FolderPlugin.stampOf(file);
        return new Offer(
                file, before, scope, Files.isDirectory(file) ? new FolderPlugin(file).pack() : PluginJar.read(file));
    }

    /** The id that a jar's or a folder's name suggests. */
    public static String idByName(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.jar$", "");
    }

    public String id() {
        return jar.id();
    }

    /** Such as {@code frost 1.0.0}. */
    public String label() {
        return jar.id() + " " + jar.version();
    }

    /** Compares the file systems too, since paths inside two jars can start alike. */
    public boolean isUnder(Path folder) {
        return file.getFileSystem().equals(folder.getFileSystem()) && file.startsWith(folder);
    }

    /** What messages call its place: its path in the project or, if it is elsewhere, its id. */
    String shownFrom(Path project) {
        if (isUnder(project) && !file.equals(project)) {
            return ProjectFiles.nameIn(project, file);
        }
        return Files.isDirectory(file) ? id() : id() + ".jar";
    }

    /** For a listing, from all that it defines, the names that its main script exports, and its settings. */
    public PluginInfo describe(Source source, List<String> exports, List<String> settings) {
        Stream<String> rules = source.entries().stream()
                .map(entry -> entry.definition().kind().label() + " "
                        + entry.definition().name() + (entry.replaces() ? " (replaces the game's)" : ""));
        List<String> provides = Stream.of(
                        source.features().stream().flatMap(Offer::namesIn),
                        exports.stream().map(name -> "export " + name),
                        rules,
                        source.patches().stream()
                                .map(patch ->
                                        (patch.wraps() ? "wraps " : "patches ") + patch.kind() + " " + patch.name()),
                        settings.stream())
                .flatMap(names -> names)
                .distinct()
                .toList();
        return new PluginInfo(id(), jar.version(), jar.description(), file, scope, jar.needs(), provides);
    }

    /** What scripts and the prompt get from a feature, by the names that they use. */
    private static Stream<String> namesIn(Declared feature) {
        return Stream.of(
                        feature.all(RuleType.class)
                                .map(rule -> "kind of rule " + rule.kind().id()),
                        feature.all(Member.class)
                                .filter(member -> member.owner() == null)
                                .map(member -> "export " + member.name()),
                        feature.all(StateHooks.class).map(state -> "subsystem " + state.key.name()),
                        feature.all(EventType.class).map(event -> "event " + event.name()),
                        feature.all(PromptItems.Command.class).map(command -> "command :" + command.name()))
                .flatMap(names -> names);
    }
}

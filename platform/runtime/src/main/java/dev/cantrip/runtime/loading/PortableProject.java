package dev.cantrip.runtime.loading;

import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.plugins.BundledPlugins;
import dev.cantrip.runtime.plugins.FolderPlugin;
import dev.cantrip.runtime.plugins.InstalledPlugins;
import dev.cantrip.runtime.plugins.Offer;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.ScriptEngine;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How to load a project from copies of its files, on a machine that does not have its folder. Paths are relative to the folder
 * that holds those copies. Scripts get the default limits there, and of rules in Java only those in jars come along.
 *
 * @param plugins those from outside its folder
 * @param warnings what it gave here
 */
public record PortableProject(
        String folder,
        List<String> modules,
        List<String> plugins,
        List<String> hosts,
        @Nullable String bundledPlugins,
        long seed,
        List<String> warnings)
        implements Serializable {
    private static final ScriptConsole SILENT = (level, text) -> {};

    /** Makes the copies. */
    public interface Carrier {
        /** Returns the path that it will have. Of a folder, or a file that is not there, nothing is copied. */
        String carry(Path path);
    }

    /** Loads a project, to learn which files it needs, and gives those to the carrier. */
    public static PortableProject of(Path folderOrFile, ProjectOptions options, Carrier carrier) throws IOException {
        ProjectFiles files = ProjectFiles.find(folderOrFile);
        ProjectOptions quiet =
                options.withReadOnly(true).withScripts(options.scripts().withConsole(SILENT));
        try (ScriptEngine engine = ScriptEngine.create(quiet.scripts());
                var loader = new Loader(files, quiet, engine, new BundledPlugins(quiet))) {
            loader.open();
            loader.files().neededByACopy().forEach(carrier::carry);
            carrier.carry(new InstalledPlugins(files.pluginFolder()).disabledList());
            List<Path> hosts = HostJars.jarsFor(options, files.folder());
            for (Path host : hosts) {
                filesUnder(host).forEach(carrier::carry);
            }
            for (Offer plugin : loader.selection().offers()) {
                filesOf(plugin, files).forEach(carrier::carry);
            }
            return new PortableProject(
                    carrier.carry(files.folder()),
                    files.modules().stream().map(carrier::carry).toList(),
                    options.plugins().stream()
                            .filter(plugin -> loader.selection().offer(plugin).isPresent())
                            .map(carrier::carry)
                            .toList(),
                    hosts.stream().map(carrier::carry).toList(),
                    options.bundledPlugins().map(carrier::carry).orElse(null),
                    options.seed(),
                    loader.warnings());
        }
    }

    /** A running plugin's code, settings and data. */
    private static List<Path> filesOf(Offer plugin, ProjectFiles project) throws IOException {
        Stream<Path> code = Files.isDirectory(plugin.file())
                ? new FolderPlugin(plugin.file()).contents().values().stream()
                : Stream.of(plugin.file());
        Path settings = new SettingsFiles(project.pluginFolder()).fileOf(plugin.id());
        Path folder = DataFolders.rootIn(project.folder()).resolve(plugin.id());
        return Stream.of(code, Stream.of(settings), filesUnder(folder).stream())
                .flatMap(files -> files)
                .toList();
    }

    /** A file itself, or all that a folder holds. */
    private static List<Path> filesUnder(Path path) throws IOException {
        try (Stream<Path> all = Files.exists(path) ? Files.walk(path, FileVisitOption.FOLLOW_LINKS) : Stream.empty()) {
            return all.toList();
        }
    }

    /** Whatever lies above that folder is no part of it. What its scripts print is dropped. */
    public ProjectCopies in(Path copies) {
        ProjectOptions options = ProjectOptions.defaults().withSeed(seed);
        if (bundledPlugins != null) {
            options = options.withBundledPlugins(copies.resolve(bundledPlugins));
        }
        for (String plugin : plugins) {
            options = options.withPlugin(copies.resolve(plugin));
        }
        for (String host : hosts) {
            options = options.withHost(copies.resolve(host));
        }
        var files = new ProjectFiles(
                copies.resolve(folder), modules.stream().map(copies::resolve).toList());
        return new ProjectCopies(files, options, SILENT);
    }
}

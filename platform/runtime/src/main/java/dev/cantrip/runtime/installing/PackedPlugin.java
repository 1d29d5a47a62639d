package dev.cantrip.runtime.installing;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.plugins.Offer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The jar of a plugin's folder, to give to others. */
public final class PackedPlugin {
    private final Offer plugin;

    private PackedPlugin(Offer plugin) {
        this.plugin = plugin;
    }

    /** Throws unless that is a plugin's folder. */
    public static PackedPlugin of(Path folder) {
        ProjectFiles.checkExists(folder);
        if (!Files.isDirectory(folder)) {
            throw new CantripException(Names.quote(folder.toString()) + " is a file, not a plugin's folder.");
        }
        return new PackedPlugin(Offer.read(folder.toAbsolutePath().normalize(), Scope.SESSION));
    }

    /** Such as {@code frost 1.0.0}. */
    public String label() {
        return plugin.label();
    }

    /** The names of its files, with one for each package. */
    public List<String> contents() {
        return plugin.jar().fileNames().stream()
                .filter(name -> !name.startsWith("META-INF/"))
                .map(name -> name.replaceFirst("^(node_modules/(@[^/]+/)?[^/]+/).*", "$1"))
                .distinct()
                .toList();
    }

    /**
     * Writes it as that file, or as {@code ID.jar} in that folder, and returns which.
     *
     * @param force it may replace a file that is not a version of this plugin
     */
    public Path write(Path fileOrFolder, boolean force) {
        boolean isFolder =
                Files.exists(fileOrFolder) ? Files.isDirectory(fileOrFolder) : !ProjectFiles.isJar(fileOrFolder);
        Path file = isFolder ? fileOrFolder.resolve(plugin.id() + ".jar") : fileOrFolder;
        var kind = new FileKind(
                "a version of the plugin " + Names.quote(plugin.id()),
                other -> PluginFolder.idOf(other).equals(Optional.of(plugin.id())));
        OutputFile.of(file, kind).forced(force).makingFolders().write(plugin.jar()::writeTo);
        return file;
    }
}

package dev.cantrip.runtime.files;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.plugin.jar.PluginJar;
import dev.cantrip.script.module.ModuleKind;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Where a project's parts are.
 *
 * @param modules {@code main.js} or {@code main.ts} if there is one, then the file that the project was opened by, if that is another
 */
public record ProjectFiles(Path folder, List<Path> modules) {
    static final String MAIN = "main.js";
    static final String TYPED_MAIN = "main.ts";

    public static ProjectFiles find(Path folderOrFile) {
        checkExists(folderOrFile);
        Path path = folderOrFile.toAbsolutePath().normalize();
        if (Files.isDirectory(path)) {
            if (!isProject(path)) {
                throw new CantripException(
                        "The folder " + Names.quote(path.toString()) + " is not a project: it has no " + MAIN + " or "
                                + TYPED_MAIN + "." + nearest(path.resolve(MAIN)));
            }
            return new ProjectFiles(path, List.of(mainOf(path)));
        }
        Path folder = folderOf(path);
        return new ProjectFiles(
                folder,
                isProject(folder) ? Stream.of(mainOf(folder), path).distinct().toList() : List.of(path));
    }

    public static Path folderOf(Path file) {
        Path own = file.toAbsolutePath().normalize().resolveSibling("");
        for (Path folder = own; folder != null; folder = folder.getParent()) {
            if (isProject(folder) && !isInstalledPlugin(folder)) {
                return folder;
            }
        }
        return own;
    }

    /** Whether it is a plugin in a project's {@code plugins} folder. Its files, such as its tests, belong to that project. */
    public static boolean isInstalledPlugin(Path folder) {
        Path parent = folder.resolveSibling("");
        return isPlugin(folder) && parent.endsWith("plugins") && isProject(parent.resolveSibling(""));
    }

    public static boolean isProject(Path folder) {
        return Files.isRegularFile(folder.resolve(MAIN)) || Files.isRegularFile(folder.resolve(TYPED_MAIN));
    }

    public static boolean isPlugin(Path folder) {
        return Files.isRegularFile(folder.resolve(PluginJar.PROPERTIES));
    }

    private static Path mainOf(Path project) {
        if (!Files.isRegularFile(project.resolve(TYPED_MAIN))) {
            return project.resolve(MAIN);
        }
        if (Files.isRegularFile(project.resolve(MAIN))) {
            throw new CantripException("The folder " + Names.quote(project.toString()) + " has both " + MAIN + " and "
                    + TYPED_MAIN + ", and a project starts from one. Delete or rename the other: " + TYPED_MAIN
                    + " runs as it is, with no compiled copy.");
        }
        return project.resolve(TYPED_MAIN);
    }

    public static boolean isTest(Path file) {
        return ModuleKind.isTest(nameOf(file));
    }

    public static void checkExists(Path path) {
        if (!Files.exists(path)) {
            throw new CantripException(
                    "There is no file or folder " + Names.quote(path.toString()) + "." + nearest(path));
        }
    }

    public static String nearest(Path missing) {
        List<String> siblings = list(missing.toAbsolutePath().resolveSibling("")).stream()
                .map(ProjectFiles::nameOf)
                .toList();
        return Names.nearest(nameOf(missing), siblings)
                .map(name -> Names.didYouMean(missing.resolveSibling(name).toString()))
                .orElse("");
    }

    /** Cantrip writes to no other file system: one that is a jar's would rewrite the running program as it closed. */
    public boolean isOnDisk() {
        return folder.getFileSystem().equals(FileSystems.getDefault());
    }

    public Path pluginFolder() {
        return folder.resolve("plugins");
    }

    /** Hidden files are not jars, whatever their ending: macOS leaves a {@code ._x.jar} beside each copy. */
    public static List<Path> jarsIn(Path folder) {
        return list(folder).stream()
                .filter(file -> isJar(file) && !isHidden(file))
                .toList();
    }

    /** In order of name. A folder that is missing or cannot be read has nothing in it. */
    public static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    public static boolean isJar(Path file) {
        return hasEnding(file, ".jar");
    }

    public static boolean hasEnding(Path file, String ending) {
        return nameOf(file).toLowerCase(Locale.ROOT).endsWith(ending);
    }

    public static boolean isHidden(Path file) {
        return nameOf(file).startsWith(".");
    }

    /** A file's path from a folder, with forward slashes on every system. */
    public static String nameIn(Path folder, Path file) {
        return folder.relativize(file).toString().replace(folder.getFileSystem().getSeparator(), "/");
    }

    public static String nameOf(Path file) {
        Path name = file.getFileName();
        return (name == null ? file : name).toString();
    }
}

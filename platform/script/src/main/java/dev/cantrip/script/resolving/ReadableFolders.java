package dev.cantrip.script.resolving;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The folders that one context may read, which may lie in any file systems, and the names of their files.
 *
 * <p>GraalJS knows a module by the text of its path, which two jars could share. So a file that is not on the disk has an
 * <em>alias</em>: a path of the default file system, at which there is nothing. A file on the disk is its own alias. Every
 * method takes either.
 */
public final class ReadableFolders {
    private final Path root;
    private final List<Path> folders = new ArrayList<>();
    private final List<Mount> mounts = new ArrayList<>();

    /** The roots of other file systems, by their aliases. */
    private final Map<Path, Path> otherRoots = new HashMap<>();

    private record Mount(Path at, String shownAs, Path contents) {
        Path contentOf(Path file) {
            return append(contents, at.relativize(file));
        }
    }

    public ReadableFolders(Path root) {
        this.root = followLinks(root.toAbsolutePath().normalize());
        folders.add(this.root);
    }

    /** A path that no user's file has. */
    public static Path nowhere(String name) {
        return Path.of("/", "cantrip-" + name).toAbsolutePath();
    }

    public Path root() {
        return root;
    }

    /** Makes a file's folder readable, and returns the file's path from there. */
    public Path admit(Path file) {
        Path path = locate(file);
        Path folder = real(path.resolveSibling(""));
        if (!contains(folder)) {
            folders.add(folder);
        }
        return folder.resolve(path.getFileName());
    }

    /** Lays a plugin's files over whatever is at a path, and returns the real form of that path. */
    public Path mount(Path at, String shownAs, Path contents) {
        Path real = real(at);
        mounts.add(new Mount(real, shownAs, contents));
        return real;
    }

    /** The plugin that holds a file or folder. */
    private Optional<Mount> mountOf(Path path) {
        Path file = locate(path);
        return mounts.stream()
                .filter(mount -> isUnder(mount.at, file) && Files.exists(mount.contentOf(file)))
                .findFirst();
    }

    public boolean hasMounts() {
        return !mounts.isEmpty();
    }

    public boolean isMounted(Path path) {
        return mountOf(path).isPresent();
    }

    /** Where a file's bytes are, which for a plugin's file is not where it appears to be. */
    public Path contentOf(Path path) {
        Path file = locate(path);
        return mountOf(file).map(mount -> mount.contentOf(file)).orElse(file);
    }

    public boolean isFile(Path path) {
        return Files.isRegularFile(contentOf(path));
    }

    /** In order. A folder that is missing or cannot be read has nothing in it. */
    public List<String> namesIn(Path folder) {
        try (Stream<Path> files = Files.list(contentOf(folder))) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    /** Whether it lies within the reach of a module, once links are followed. A plugin's module reaches only that plugin. */
    public boolean mayRead(@Nullable Path reader, Path path) {
        Path file = real(path);
        return Optional.ofNullable(reader)
                .flatMap(this::mountOf)
                .map(plugin -> isUnder(plugin.at, file) && (isMounted(file) || !Files.exists(file)))
                .orElseGet(() -> contains(file));
    }

    /** What a module's reach is called. */
    public String reachOf(@Nullable Path reader) {
        return reader != null && isMounted(reader) ? "the plugin" : "the project";
    }

    public boolean contains(Path path) {
        Path file = locate(path);
        return folderOf(file).isPresent() || mounts.stream().anyMatch(mount -> isUnder(mount.at, file));
    }

    private Optional<Path> folderOf(Path file) {
        return folders.stream().filter(folder -> isUnder(folder, file)).findFirst();
    }

    /** The same in every context, so that a prompt can ask for a module that another context has loaded. */
    public Path aliasOf(Path file) {
        if (file.getFileSystem().equals(FileSystems.getDefault())) {
            return file;
        }
        Path path = locate(file);
        Path top = Objects.requireNonNull(path.getRoot());
        int id = Objects.hash(System.identityHashCode(top.getFileSystem()), top.toString());
        Path alias = nowhere("files-" + Integer.toHexString(id));
        otherRoots.put(alias, top);
        return append(alias, path);
    }

    /** The absolute path in the file's own file system. A relative one starts at the project. */
    public Path locate(Path path) {
        if (!path.isAbsolute()) {
            return append(root, path).normalize();
        }
        Path normal = path.normalize();
        for (Map.Entry<Path, Path> other : otherRoots.entrySet()) {
            if (isUnder(other.getKey(), normal)) {
                return append(other.getValue(), other.getKey().relativize(normal));
            }
        }
        return normal;
    }

    /** The one path that a file has in its own file system, however it is reached. */
    public Path real(Path path) {
        return isMounted(path) ? locate(path) : followLinks(locate(path));
    }

    /** As messages show it: from its readable folder, with forward slashes. */
    public String nameOf(Path path) {
        Path file = locate(path);
        return mounts.stream()
                .filter(mount -> isUnder(mount.at, file))
                .findFirst()
                .map(mount -> mount.shownAs + "/" + mount.at.relativize(file))
                .or(() -> folderOf(file).map(folder -> folder.relativize(file).toString()))
                .orElseGet(file::toString)
                .replace(file.getFileSystem().getSeparator(), "/");
    }

    private static boolean isUnder(Path folder, Path file) {
        return folder.getFileSystem().equals(file.getFileSystem()) && file.startsWith(folder);
    }

    private static Path append(Path folder, Path names) {
        Path path = folder;
        for (Path name : names) {
            path = path.resolve(name.toString());
        }
        return path;
    }

    /** As far as the path exists. */
    private static Path followLinks(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            Path parent = path.getParent();
            return parent == null ? path : followLinks(parent).resolve(path.getFileName());
        }
    }
}

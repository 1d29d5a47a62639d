package dev.cantrip.script.module;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * The folders that one context may read, which may lie in any file systems, and the names of their files.
 *
 * <p>GraalJS knows a module by the text of its path, which two jars could share. So a file that is not on the disk has an
 * <em>alias</em>: a path of the default file system, at which there is nothing. A file on the disk is its own alias. Every
 * method takes either.
 */
final class ReadableFolders {
    private final Path root;
    private final List<Path> folders = new ArrayList<>();

    /** The roots of other file systems, by their aliases. */
    private final Map<Path, Path> mounts = new HashMap<>();

    ReadableFolders(Path root) {
        this.root = followLinks(root.toAbsolutePath().normalize());
        folders.add(this.root);
    }

    /** A path that no user's file has. */
    static Path nowhere(String name) {
        return Path.of("/", "cantrip-" + name).toAbsolutePath();
    }

    Path root() {
        return root;
    }

    /** Makes a file's folder readable, and returns the file's path from there. */
    Path admit(Path file) {
        Path path = locate(file);
        Path folder = followLinks(path.resolveSibling(""));
        if (!contains(folder)) {
            folders.add(folder);
        }
        return folder.resolve(path.getFileName());
    }

    boolean contains(Path file) {
        return folderOf(locate(file)).isPresent();
    }

    private Optional<Path> folderOf(Path file) {
        return folders.stream()
                .filter(folder -> folder.getFileSystem().equals(file.getFileSystem()) && file.startsWith(folder))
                .findFirst();
    }

    /** The same in every context, so that a prompt can ask for a module that another context has loaded. */
    Path aliasOf(Path file) {
        if (file.getFileSystem().equals(FileSystems.getDefault())) {
            return file;
        }
        Path path = locate(file);
        Path top = Objects.requireNonNull(path.getRoot());
        int id = Objects.hash(System.identityHashCode(top.getFileSystem()), top.toString());
        Path mount = nowhere("files-" + Integer.toHexString(id));
        mounts.put(mount, top);
        return append(mount, path);
    }

    /** The absolute path in the file's own file system. A relative one starts at the project. */
    Path locate(Path path) {
        if (!path.isAbsolute()) {
            return append(root, path).normalize();
        }
        Path normal = path.normalize();
        for (Map.Entry<Path, Path> mount : mounts.entrySet()) {
            if (normal.getFileSystem().equals(FileSystems.getDefault()) && normal.startsWith(mount.getKey())) {
                return append(mount.getValue(), mount.getKey().relativize(normal));
            }
        }
        return normal;
    }

    /** The one path that a file has in its own file system, however it is reached. */
    Path real(Path path) {
        return followLinks(locate(path));
    }

    /** As messages show it: from its readable folder, with forward slashes. */
    String nameOf(Path path) {
        Path file = locate(path);
        return folderOf(file)
                .map(folder -> folder.relativize(file))
                .orElse(file)
                .toString()
                .replace(file.getFileSystem().getSeparator(), "/");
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

package dev.cantrip.runtime.files;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** A project's folder among a program's resources: on the disk while it is being written, and in its jar once it ships. */
public record ResourceFolder(Path path) implements AutoCloseable {
    /** It looks for the main script, since a jar need have no entries for its folders. */
    public static ResourceFolder find(Class<?> owner, String name) {
        String folder = ("/" + name + "/").replaceAll("/+", "/");
        URL main = Stream.of(ProjectFiles.MAIN, ProjectFiles.TYPED_MAIN)
                .map(script -> owner.getResource(folder + script))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new CantripException("The resources of " + owner.getName() + " have no project "
                        + Names.quote(name) + ": there is no " + Names.quote(folder + ProjectFiles.MAIN) + "."));
        try {
            if (main.openConnection() instanceof JarURLConnection entry) {
                // A file system that is opened by path is not shared, so closing it harms nobody else.
                FileSystem jar =
                        FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()));
                return new ResourceFolder(jar.getPath("/", entry.getEntryName()).resolveSibling(""));
            }
            return new ResourceFolder(Path.of(main.toURI()).resolveSibling(""));
        } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
            throw new CantripException(
                    "The project at " + Names.quote(main.toString()) + " cannot be read: " + e.getMessage() + ".");
        }
    }

    @Override
    public void close() {
        if (path.getFileSystem().provider().getScheme().equals("jar")) {
            try {
                path.getFileSystem().close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}

package dev.cantrip.runtime.multiplayer;

import com.github.marschall.memoryfilesystem.MemoryFileSystemBuilder;
import dev.cantrip.error.CantripException;
import dev.cantrip.net.RuleFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A project's folder that is on no disk, for the rules that a server has sent. */
public final class MemoryFolder implements AutoCloseable {
    private final Path path;

    private MemoryFolder() {
        try {
            path = Files.createDirectory(
                    MemoryFileSystemBuilder.newEmpty().build().getPath("/server"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A project with no rules, for a client that has no copy of the server's. */
    public static MemoryFolder empty() {
        return of(new RuleFiles(List.of(), Map.of("main.js", new byte[0]), Map.of()));
    }

    static MemoryFolder of(RuleFiles rules) {
        var folder = new MemoryFolder();
        try {
            for (var file : rules.files().entrySet()) {
                Files.write(folder.prepare(file.getKey()), file.getValue());
            }
            for (var link : rules.links().entrySet()) {
                Files.createSymbolicLink(folder.prepare(link.getKey()), folder.path.resolve(link.getValue()));
            }
            return folder;
        } catch (IOException | InvalidPathException e) {
            folder.close();
            throw new CantripException("The names of their files do not make a folder.");
        }
    }

    private Path prepare(String name) throws IOException {
        Path file = path.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return file;
    }

    public Path path() {
        return path;
    }

    @Override
    public void close() {
        try {
            path.getFileSystem().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

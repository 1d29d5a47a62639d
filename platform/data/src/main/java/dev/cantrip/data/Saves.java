package dev.cantrip.data;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.store.Data;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;

/** Writes a world to a readable JSON file, and opens one in its place. Every failure is a {@link CantripException}. */
public final class Saves {
    /** The format that is written. Every earlier one stays readable. */
    public static final int FORMAT = 1;
    /** In bytes. */
    public static final long LARGEST = 512L << 20;

    private Saves() {}

    /** Atomically: if it fails or is killed, an earlier file of that name is left whole. */
    public static void write(World world, Path file) {
        Data save = new Data()
                .put("format", (long) FORMAT)
                .put("world", world.snapshot().data());
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            replace(Files.exists(file) ? file.toRealPath() : file, save);
        } catch (IOException e) {
            throw failure("write", file, e);
        }
    }

    private static void replace(Path file, Data save) throws IOException {
        Path draft = file.resolveSibling(".save-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Json.write(save, Channels.newOutputStream(channel));
                checkSize(channel.size());
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Replaces the world's state. If the file cannot be used, the message says why and the world is untouched. */
    public static void read(World world, Path file) {
        Data save;
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            checkSize(size);
            save = Json.read(in, size, file.toString());
        } catch (IOException e) {
            throw failure("read", file, e);
        }
        try {
            world.restore(Snapshot.of(stateIn(save)));
        } catch (CantripException e) {
            throw e.within("The save cannot be opened").at(Origin.of(file.toString(), 0));
        }
    }

    private static Data stateIn(Data save) {
        if (!save.has("format") || !save.has("world")) {
            throw new CantripException(
                    "it has no '" + (save.has("format") ? "world" : "format") + "', so it is not a Cantrip save.");
        }
        long format = save.whole("format", 1, Long.MAX_VALUE);
        if (format > FORMAT) {
            throw new CantripException("it has format " + format
                    + ", from a newer version of Cantrip. This one reads up to format " + FORMAT + ".");
        }
        return save.only(List.of("format", "world")).child("world");
    }

    private static void checkSize(long bytes) throws IOException {
        if (bytes > LARGEST) {
            throw new IOException("it is larger than the limit of " + (LARGEST >> 20) + " MB");
        }
    }

    private static CantripException failure(String verb, Path file, IOException cause) {
        String why = cause instanceof NoSuchFileException
                ? (verb.equals("read") ? "there is no such file" : "there is no such folder")
                : cause instanceof AccessDeniedException
                        ? "permission is denied"
                        : cause instanceof FileSystemException known ? known.getReason() : cause.getMessage();
        return new CantripException(
                "Cannot " + verb + " the save " + Names.quote(file.toString()) + ": " + why + ".",
                Origin.UNKNOWN,
                cause);
    }
}

package dev.cantrip.data;

import com.fasterxml.jackson.core.JsonToken;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.store.Data;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes a world to a readable JSON file, and opens one in its place. Every failure is a {@link CantripException}. */
public final class Saves {
    /** The format that is written. Every earlier one stays readable. */
    public static final int FORMAT = 1;
    /** In bytes. */
    public static final long LARGEST = 512L << 20;

    private Saves() {}

    /**
     * Atomically: if it fails or is killed, an earlier file of that name is left whole. It refuses to replace a file that
     * is not a save.
     */
    public static void write(World world, Path file) {
        at(file).write(content(world.snapshot()));
    }

    /** The place of a save, for a command that checks it beforehand or forces it. */
    @Internal
    public static OutputFile at(Path file) {
        return OutputFile.of(
                file,
                FileKind.jsonWith(
                        "a save", Map.of("format", JsonToken.VALUE_NUMBER_INT, "world", JsonToken.START_OBJECT)));
    }

    /** The text of a save. It may be written on any thread, while the world goes on. */
    @Internal
    public static OutputFile.Content content(Snapshot snapshot) {
        if (snapshot.unreadable != null) {
            throw new CantripException(
                    "The world cannot be saved, since the save would not open: " + snapshot.unreadable);
        }
        Data save = new Data().put("format", (long) FORMAT).put("world", snapshot.data());
        return file -> {
            Json.write(save, new FilterOutputStream(file) {
                private long size;

                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    size += length;
                    checkSize(size);
                    out.write(bytes, offset, length);
                }
            });
        };
    }

    /** Replaces the world's state. If the file cannot be used, the message says why and the world is untouched. */
    public static void read(World world, Path file) {
        Data save;
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            checkSize(size);
            save = Json.read(in, size, file.toString());
        } catch (IOException e) {
            throw unreadable(file, e);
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

    private static CantripException unreadable(Path file, IOException cause) {
        String why = cause instanceof NoSuchFileException
                ? "there is no such file"
                : cause instanceof AccessDeniedException
                        ? "permission is denied"
                        : cause instanceof FileSystemException known ? known.getReason() : cause.getMessage();
        return new CantripException(
                "Cannot read the save " + Names.quote(file.toString()) + ": " + why + ".", Origin.UNKNOWN, cause);
    }
}

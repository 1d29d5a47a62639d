package dev.cantrip.data;

import com.fasterxml.jackson.core.JsonToken;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.store.Data;
import dev.cantrip.world.EntityExport;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.io.ByteArrayInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes a world, or one exported entity, as readable JSON, and opens it again. Every failure is a {@link CantripException}. A
 * stream is left open.
 */
public final class Saves {
    /** The format that is written. Every earlier one stays readable. */
    public static final int FORMAT = 1;
    /** In bytes. */
    public static final long LARGEST = 512L << 20;

    // The one field beside the format.
    private static final String WORLD = "world";
    private static final String ENTITY = "export";

    /** What a mistake calls a stream. */
    private static final String STREAM = "<save>";

    private Saves() {}

    /**
     * Atomically: if it fails or is killed, an earlier file of that name is left whole. It refuses to replace a file that
     * is not a save.
     */
    public static void write(World world, Path file) {
        at(file).write(content(world.snapshot()));
    }

    public static void write(World world, OutputStream out) {
        write(content(world.snapshot()), out);
    }

    /** It may be written on any thread, while the world goes on. */
    public static void write(EntityExport export, OutputStream out) {
        write(content(ENTITY, export.data(), export.unreadable), out);
    }

    /** Atomically, making its folder if need be. It refuses to replace a file that is not an export. */
    public static void write(EntityExport export, Path file) {
        OutputFile.of(file, kind("an entity's export", ENTITY))
                .makingFolders()
                .write(content(ENTITY, export.data(), export.unreadable));
    }

    private static void write(OutputFile.Content content, OutputStream out) {
        try {
            content.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new CantripException("Cannot write the save: " + e.getMessage() + ".", Origin.UNKNOWN, e);
        }
    }

    /** The place of a save, for a command that checks it beforehand or forces it. */
    @Internal
    public static OutputFile at(Path file) {
        return OutputFile.of(file, kind("a save", WORLD));
    }

    private static FileKind kind(String name, String field) {
        return FileKind.jsonWith(name, Map.of("format", JsonToken.VALUE_NUMBER_INT, field, JsonToken.START_OBJECT));
    }

    /** The text of a save. It may be written on any thread, while the world goes on. */
    @Internal
    public static OutputFile.Content content(Snapshot snapshot) {
        return content(WORLD, snapshot.data(), snapshot.unreadable);
    }

    private static OutputFile.Content content(String field, Data state, @Nullable String unreadable) {
        if (unreadable != null) {
            throw new CantripException("The " + (field.equals(WORLD) ? "world" : "entity")
                    + " cannot be saved, since the save would not open: " + unreadable);
        }
        Data save = new Data().put("format", (long) FORMAT).put(field, state);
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
        open(parse(file), WORLD, file.toString(), state -> restore(world, state));
    }

    /** The same, from the rest of a stream. */
    public static void read(World world, InputStream in) {
        open(parse(in), WORLD, STREAM, state -> restore(world, state));
    }

    /** Reads the rest of a stream, for {@link World#importEntity}, which checks it against the rules. Any thread may. */
    public static EntityExport readExport(InputStream in) {
        return open(parse(in), ENTITY, STREAM, EntityExport::of);
    }

    /** The same, from a file. */
    public static EntityExport readExport(Path file) {
        return open(parse(file), ENTITY, file.toString(), EntityExport::of);
    }

    private static World restore(World world, Data state) {
        world.restore(Snapshot.of(state));
        return world;
    }

    private static Data parse(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            checkSize(size);
            return Json.read(in, size, file.toString());
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private static Data parse(InputStream in) {
        try {
            byte[] bytes = in.readNBytes((int) LARGEST + 1);
            checkSize(bytes.length);
            return Json.read(new ByteArrayInputStream(bytes), bytes.length, STREAM);
        } catch (IOException e) {
            throw new CantripException("Cannot read the save: " + e.getMessage() + ".", Origin.UNKNOWN, e);
        }
    }

    private static <T> T open(Data save, String field, String name, Function<Data, T> use) {
        try {
            return use.apply(stateIn(save, field));
        } catch (CantripException e) {
            throw e.within("The save cannot be opened").at(Origin.of(name, 0));
        }
    }

    private static Data stateIn(Data save, String field) {
        if (save.has("format") && !save.has(field) && save.has(field.equals(WORLD) ? ENTITY : WORLD)) {
            throw new CantripException(
                    field.equals(WORLD)
                            ? "it holds one exported entity, not a world."
                            : "it holds a whole world, not one exported entity.");
        }
        if (!save.has("format") || !save.has(field)) {
            throw new CantripException(
                    "it has no '" + (save.has("format") ? field : "format") + "', so it is not a Cantrip save.");
        }
        long format = save.whole("format", 1, Long.MAX_VALUE);
        if (format > FORMAT) {
            throw new CantripException("it has format " + format
                    + ", from a newer version of Cantrip. This one reads up to format " + FORMAT + ".");
        }
        return save.only(List.of("format", field)).child(field);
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

package dev.cantrip.data;

import com.fasterxml.jackson.core.JsonToken;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.output.FileFaults;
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
import java.nio.file.Files;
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

    /** What a file holds. */
    private enum Sort {
        WORLD("world", "save", "a save"),
        ENTITY("export", "export", "an entity's export");

        /** The one field beside the format. */
        final String field;

        /** What a mistake calls the file's content. */
        final String noun;

        private final String description;

        Sort(String field, String noun, String description) {
            this.field = field;
            this.noun = noun;
            this.description = description;
        }

        /** What a mistake calls a stream. */
        String stream() {
            return "<" + noun + ">";
        }

        OutputFile at(Path file) {
            return OutputFile.of(
                    file,
                    FileKind.jsonWith(
                            description, Map.of("format", JsonToken.VALUE_NUMBER_INT, field, JsonToken.START_OBJECT)));
        }
    }

    private Saves() {}

    /**
     * Atomically: if it fails or is killed, an earlier file of that name is left whole. It refuses to replace a file that
     * is not a save.
     */
    public static void write(World world, Path file) {
        at(file).write(content(world.snapshot()));
    }

    public static void write(World world, OutputStream out) {
        write(Sort.WORLD, content(world.snapshot()), out);
    }

    /** It may be written on any thread, while the world goes on. */
    public static void write(EntityExport export, OutputStream out) {
        write(Sort.ENTITY, content(Sort.ENTITY, export.data(), export.unreadable), out);
    }

    /** Atomically, making its folder if need be. It refuses to replace a file that is not an export. */
    public static void write(EntityExport export, Path file) {
        Sort.ENTITY.at(file).makingFolders().write(content(Sort.ENTITY, export.data(), export.unreadable));
    }

    private static void write(Sort sort, OutputFile.Content content, OutputStream out) {
        try {
            content.writeTo(out);
            out.flush();
        } catch (IOException e) {
            throw new CantripException(
                    "Cannot write the " + sort.noun + ": " + e.getMessage() + ".", Origin.UNKNOWN, e);
        }
    }

    /** The place of a save, for a command that checks it beforehand or forces it. */
    @Internal
    public static OutputFile at(Path file) {
        return Sort.WORLD.at(file);
    }

    /** The text of a save. It may be written on any thread, while the world goes on. */
    @Internal
    public static OutputFile.Content content(Snapshot snapshot) {
        return content(Sort.WORLD, snapshot.data(), snapshot.unreadable);
    }

    private static OutputFile.Content content(Sort sort, Data state, @Nullable String unreadable) {
        if (unreadable != null) {
            throw new CantripException(
                    "The " + (sort == Sort.WORLD ? "world cannot be saved" : "entity cannot be exported")
                            + ", since the " + sort.noun + " would not open: " + unreadable);
        }
        Data save = new Data().put("format", (long) FORMAT).put(sort.field, state);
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
        open(parse(file, Sort.WORLD), Sort.WORLD, file.toString(), state -> restore(world, state));
    }

    /** The same, from the rest of a stream. */
    public static void read(World world, InputStream in) {
        open(parse(in, Sort.WORLD), Sort.WORLD, Sort.WORLD.stream(), state -> restore(world, state));
    }

    /** Reads the rest of a stream, for {@link World#importEntity}, which checks it against the rules. Any thread may. */
    public static EntityExport readExport(InputStream in) {
        return open(parse(in, Sort.ENTITY), Sort.ENTITY, Sort.ENTITY.stream(), EntityExport::of);
    }

    /** The same, from a file. */
    public static EntityExport readExport(Path file) {
        return open(parse(file, Sort.ENTITY), Sort.ENTITY, file.toString(), EntityExport::of);
    }

    private static World restore(World world, Data state) {
        world.restore(Snapshot.of(state));
        return world;
    }

    private static Data parse(Path file, Sort sort) {
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            checkSize(size);
            return new Json(file.toString(), sort.noun).read(in, size);
        } catch (IOException e) {
            throw unreadable(file, sort, e);
        }
    }

    private static Data parse(InputStream in, Sort sort) {
        try {
            byte[] bytes = in.readNBytes((int) LARGEST + 1);
            checkSize(bytes.length);
            return new Json(sort.stream(), sort.noun).read(new ByteArrayInputStream(bytes), bytes.length);
        } catch (IOException e) {
            throw new CantripException("Cannot read the " + sort.noun + ": " + e.getMessage() + ".", Origin.UNKNOWN, e);
        }
    }

    private static <T> T open(Data save, Sort sort, String name, Function<Data, T> use) {
        try {
            return use.apply(stateIn(save, sort));
        } catch (CantripException e) {
            throw e.within("The " + sort.noun + " cannot be opened").at(Origin.of(name, 0));
        }
    }

    private static Data stateIn(Data save, Sort sort) {
        String field = sort.field;
        if (save.has("format") && !save.has(field) && save.has((sort == Sort.WORLD ? Sort.ENTITY : Sort.WORLD).field)) {
            throw new CantripException(
                    sort == Sort.WORLD
                            ? "it holds one exported entity, not a world."
                            : "it holds a whole world, not one exported entity.");
        }
        if (!save.has("format") || !save.has(field)) {
            throw new CantripException("it has no '" + (save.has("format") ? field : "format")
                    + "', so it is not a Cantrip " + sort.noun + ".");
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

    private static CantripException unreadable(Path file, Sort sort, IOException cause) {
        return new CantripException(
                "Cannot read the " + sort.noun + " " + Names.quote(file.toString()) + ": " + FileFaults.why(cause)
                        + ".",
                Origin.UNKNOWN,
                cause);
    }
}

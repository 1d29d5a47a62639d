package dev.cantrip.script.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that a plugin's scripts may do with its data folder: keep a few small texts at its top. None can be a script. */
public final class PluginData {
    private static final int MOST_FILES = 100;
    private static final int LARGEST_MB = 1;

    /** In lower case, so that names mean the same on every file system. Windows takes the excluded ones for devices. */
    private static final Pattern NAME =
            Pattern.compile("(?!(con|prn|aux|nul|com\\d|lpt\\d)\\.)[a-z0-9][a-z0-9_-]{0,99}\\.(json|txt|csv)");

    private static final FileKind OWN = new FileKind("a plugin's data", file -> true);

    private final Supplier<Path> folder;
    private final World world;

    PluginData(Supplier<Path> folder, World world) {
        this.folder = folder;
        this.world = world;
    }

    Optional<String> read(String name) {
        Path file = file(name);
        try {
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return Optional.empty();
            }
            checkSize(name, Files.size(file));
            return Optional.of(TextFile.read(file));
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    void write(String name, String text) {
        Path file = file(name);
        checkSize(name, text.length());
        checkSize(name, text.getBytes(UTF_8).length);
        try (Stream<Path> files = Files.list(folder.get())) {
            if (!Files.exists(file) && files.count() >= MOST_FILES) {
                throw new CantripException("The data folder is full: the limit is " + MOST_FILES + " files.");
            }
        } catch (IOException e) {
            throw failure(name, e);
        }
        OutputFile.of(file, OWN).write(text);
    }

    void delete(String name) {
        try {
            Files.deleteIfExists(file(name));
        } catch (IOException e) {
            throw failure(name, e);
        }
    }

    private Path file(String name) {
        if (world.callStack().isReading()) {
            throw new CantripException("A calculation, an execution or a guard cannot use the data folder:"
                    + " read it at the top level or in a listener.");
        }
        if (!NAME.matcher(name).matches()) {
            throw new CantripException(Names.quote(name) + " cannot name a data file: use up to 100 lower-case letters,"
                    + " digits, dashes and underscores, and then .json, .txt or .csv, as in 'scores.json'.");
        }
        Path file = folder.get().resolve(name);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new CantripException("The data file " + Names.quote(name) + " is a link or a folder, not a file.");
        }
        return file;
    }

    private static void checkSize(String name, long bytes) {
        if (bytes > LARGEST_MB << 20) {
            throw new CantripException(
                    "The data file " + Names.quote(name) + " is larger than the limit of " + LARGEST_MB + " MB.");
        }
    }

    private static CantripException failure(String name, IOException cause) {
        return new CantripException(
                "The data file " + Names.quote(name) + " cannot be used: " + cause.getMessage() + ".");
    }
}

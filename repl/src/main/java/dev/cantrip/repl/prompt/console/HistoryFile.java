package dev.cantrip.repl.prompt.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Where JLine keeps what was typed. */
final class HistoryFile {
    /** A time, and text in which a backslash escapes the next character. */
    private static final Pattern ENTRY = Pattern.compile("(?s)\\d{1,18}:(?:[^\\\\]++|\\\\.)*+");

    private HistoryFile() {}

    static Path ofThisUser() throws IOException {
        String state = System.getenv().getOrDefault("XDG_STATE_HOME", "");
        return in(state.isEmpty() ? Path.of(System.getProperty("user.home"), ".local", "state") : Path.of(state));
    }

    static Path in(Path stateFolder) throws IOException {
        Path ours = Files.createDirectories(stateFolder.resolve("cantrip"));
        if (!Files.isWritable(ours)) {
            throw new AccessDeniedException(ours.toString());
        }
        Path file = ours.resolve("history");
        if (Files.exists(file)) {
            dropDamage(file);
        }
        return file;
    }

    /** JLine throws at every start while one entry is cut short, as a full disk or a crash can leave it. */
    private static void dropDamage(Path file) throws IOException {
        byte[] found = Files.readAllBytes(file);
        byte[] sound = new String(found, UTF_8)
                .lines()
                .filter(ENTRY.asMatchPredicate())
                .map(entry -> entry + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
        if (!Arrays.equals(found, sound)) {
            try {
                OutputFile.of(file, new FileKind("the prompt's history", any -> true))
                        .write(out -> out.write(sound));
            } catch (CantripException e) {
                throw new IOException(e.sentence(), e);
            }
        }
    }
}

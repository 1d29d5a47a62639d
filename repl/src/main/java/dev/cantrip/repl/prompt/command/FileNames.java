package dev.cantrip.repl.prompt.command;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.repl.prompt.console.Assistant.Completions;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The files that commands name. */
final class FileNames {
    private static final int START = 100;

    private FileNames() {}

    /** Refuses to write over a file of another kind, as told by how it starts, since a slip would lose it. */
    static void checkMayReplace(Path file, String kind, Predicate<String> isOfThatKind) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(START), StandardCharsets.UTF_8);
            if (!start.isEmpty() && !isOfThatKind.test(start.replace("\uFEFF", ""))) {
                throw new CantripException(
                        Names.quote(file.toString()) + " exists and is not " + kind + ". Choose another name.");
            }
        } catch (IOException e) {
            throw new CantripException("Cannot replace " + Names.quote(file.toString()) + ": " + reason(e) + ".");
        }
    }

    static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such folder";
        }
        if (failure instanceof FileSystemException known) {
            return known instanceof AccessDeniedException ? "permission is denied" : String.valueOf(known.getReason());
        }
        return String.valueOf(failure.getMessage());
    }

    /** The folders, and the files with that ending, in the folder that has been typed so far. */
    static Completions endingIn(String ending, Arguments typed) {
        String text = typed.text();
        String folder = text.substring(0, text.lastIndexOf('/') + 1);
        String start = text.substring(folder.length());
        try (Stream<Path> files = Files.list(new Arguments(folder + ".", "").path())) {
            return new Completions(
                    start,
                    files.map(file -> file.getFileName() + (Files.isDirectory(file) ? "/" : ""))
                            .filter(name -> name.endsWith("/")
                                    || name.toLowerCase(Locale.ROOT).endsWith(ending))
                            .filter(name -> !name.startsWith(".") || start.startsWith("."))
                            .map(name -> new Suggestion(name, ""))
                            .toList());
        } catch (IOException | CantripException e) {
            return new Completions(start, List.of());
        }
    }
}

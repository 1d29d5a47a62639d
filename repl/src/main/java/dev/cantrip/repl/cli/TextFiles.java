package dev.cantrip.repl.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the files that commands generate. */
final class TextFiles {
    private TextFiles() {}

    /** Creates any missing folder. A failure is a sentence for the user. */
    static void write(Path file, String text) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(file, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new CantripException(
                    "Cannot write " + Output.shown(file) + ": " + reason(e) + ".", Origin.UNKNOWN, e);
        }
    }

    private static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException blocked) {
            return blocked.getFile() + " is not a folder";
        }
        return failure instanceof FileSystemException system && system.getReason() != null
                ? system.getReason()
                : String.valueOf(failure.getMessage());
    }
}

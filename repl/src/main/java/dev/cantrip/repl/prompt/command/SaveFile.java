package dev.cantrip.repl.prompt.command;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file that a world is to be saved in. */
public final class SaveFile {
    private SaveFile() {}

    /** Refuses a file of another kind, which a slip would lose, and a place where no save could be written. */
    public static void checkMayWrite(Path file) {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (Files.isDirectory(file)) {
            throw unwritable(file, "it is a folder");
        }
        if (!Files.isDirectory(folder)) {
            throw unwritable(file, "there is no such folder");
        }
        if (!Files.isWritable(folder)) {
            throw unwritable(file, "permission is denied");
        }
        FileNames.checkMayReplace(
                file, "a save", start -> start.replaceAll("\\s", "").startsWith("{\"format\":"));
    }

    private static CantripException unwritable(Path file, String why) {
        return new CantripException("Cannot write the save " + Names.quote(file.toString()) + ": " + why + ".");
    }
}

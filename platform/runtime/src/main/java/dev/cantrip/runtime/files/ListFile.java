package dev.cantrip.runtime.files;

import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a project's text file that has one item on each line. */
public final class ListFile {
    private static final int LONGEST = 1 << 20;

    private ListFile() {}

    /** A file that is missing has none. */
    public static List<String> lines(Path file, String shownAs) {
        if (!Files.isRegularFile(file)) {
            return List.of();
        }
        String name = Names.quote(shownAs);
        try {
            if (Files.size(file) > LONGEST) {
                throw new CantripException(name + " is larger than the limit of 1 MB.");
            }
            String text = TextFile.read(file);
            if (text.indexOf('\0') >= 0) {
                throw new CantripException(
                        name + " is not text, or is UTF-16 with no byte-order mark. Save it as UTF-8.");
            }
            return text.lines().toList();
        } catch (IOException e) {
            throw new CantripException(name + " cannot be read: " + e.getMessage() + ".");
        }
    }
}

package dev.cantrip.repl.prompt.command.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.output.Draft;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * An exported test, and the copies of scripts that go with it. The test's first lines hold a checksum of itself and of
 * each copy, so that a later export can tell what has been edited, and leave that alone.
 */
final class ExportedFiles {
    private static final String HEADER = "// Exported from the Cantrip prompt. Checksum: ";
    private static final String COPIES = "// Checksums of its copies of scripts: ";

    private final Path test;
    private final boolean force;
    private final Map<Path, byte[]> copies = new LinkedHashMap<>();

    ExportedFiles(Path test, boolean force) {
        this.test = test;
        this.force = force;
    }

    void addCopy(Path script, Path copy) throws IOException {
        copies.put(copy, Files.readAllBytes(script));
    }

    boolean hasCopies() {
        return !copies.isEmpty();
    }

    /** Replaces no file until all may be replaced, and all are on the disk. */
    void write(String source) {
        List<String> checksums = copies.entrySet().stream()
                .map(copy -> checksum(copy.getKey(), copy.getValue()))
                .toList();
        String body = (copies.isEmpty() ? "" : COPIES + String.join(" ", checksums) + "\n") + source;

        Map<OutputFile, byte[]> files = new LinkedHashMap<>();
        OutputFile testFile = OutputFile.of(test, new FileKind("an unedited exported test", ExportedFiles::isUnedited))
                .forced(force);
        testFile.check();
        copies.forEach((copy, bytes) -> files.put(
                OutputFile.of(copy, new FileKind("an unedited copy of a script", file -> isOwnCopy(file, bytes)))
                        .forced(force)
                        .makingFolders(),
                bytes));
        files.put(testFile, (HEADER + checksum(body.getBytes(UTF_8)) + "\n" + body).getBytes(UTF_8));
        files.keySet().forEach(OutputFile::check);

        List<Draft> drafts = new ArrayList<>();
        try {
            files.forEach((file, bytes) -> drafts.add(file.draft(out -> out.write(bytes))));
            drafts.forEach(Draft::commit);
        } finally {
            drafts.forEach(Draft::close);
        }
    }

    private static boolean isUnedited(Path file) throws IOException {
        String[] parts = Files.readString(file, ISO_8859_1).split("\r?\n", 2);
        return parts.length == 2 && parts[0].equals(HEADER + checksum(parts[1].getBytes(ISO_8859_1)));
    }

    /** Is it the script as it is now, or as the test that is there says it was copied? */
    private boolean isOwnCopy(Path copy, byte[] script) throws IOException {
        String found = checksum(copy, Files.readAllBytes(copy));
        return found.equals(checksum(copy, script))
                || (Files.isRegularFile(test)
                        && Files.readAllLines(test, ISO_8859_1).stream()
                                .anyMatch(line -> line.startsWith(COPIES) && line.contains(found)));
    }

    private static String checksum(Path copy, byte[] bytes) {
        return checksum((copy.getFileName() + checksum(bytes)).getBytes(UTF_8));
    }

    /** Line ends do not count, since version control may change them. */
    private static String checksum(byte[] bytes) {
        var crc = new CRC32C();
        crc.update(new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1));
        return "%08x".formatted(crc.getValue());
    }
}

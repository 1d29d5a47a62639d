package dev.cantrip.script.testing;

import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.output.FileFaults;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file of one test file's snapshots. It is laid out as Vitest's is, and is read as data, never run. */
public record SnapshotFile(Path path) {
    public static final String FOLDER = "__snapshots__";
    private static final String ENDING = ".snap";

    private static final String HEADER = "// Cantrip Snapshot v1";
    private static final long MOST_BYTES = 64L << 20;
    private static final String QUOTED = "`((?:[^`\\\\]++|\\\\.)*+)`";
    private static final Pattern ENTRY = Pattern.compile("(?s)exports\\[" + QUOTED + "] = " + QUOTED + ";");
    private static final Pattern GAP = Pattern.compile("(?:\\s++|//[^\n]*+)*+");
    private static final Pattern TO_ESCAPE = Pattern.compile("([`\\\\]|\\$(?=\\{))|[\\p{Cc}\\p{Cs}&&[^\n\t]]");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:u(\\p{XDigit}{4})|(.))");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private static final FileKind KIND = new FileKind(
            "a file of Cantrip's snapshots",
            file -> TextFile.read(file).stripLeading().startsWith(HEADER));

    static SnapshotFile beside(Path test) {
        return new SnapshotFile(test.resolveSibling(FOLDER).resolve(test.getFileName() + ENDING));
    }

    /** Is it a file of snapshots whose test file is missing? */
    public boolean isStray() {
        String name = String.valueOf(path.getFileName());
        return name.endsWith(ENDING)
                && !name.startsWith(".")
                && !Files.exists(
                        path.resolveSibling("").resolveSibling(name.substring(0, name.length() - ENDING.length())));
    }

    /** Each snapshot by its name. A file that is missing has none. */
    Map<String, String> read() {
        String text = text();
        if (!text.isBlank() && !text.stripLeading().startsWith(HEADER)) {
            throw damaged(text, 0, "does not start with " + Names.quote(HEADER));
        }
        Map<String, String> entries = new HashMap<>();
        Matcher entry = ENTRY.matcher(text);
        for (int at = afterGap(text, 0); at < text.length(); at = afterGap(text, entry.end())) {
            if (!entry.region(at, text.length()).lookingAt()) {
                throw damaged(text, at, "is damaged here, perhaps by a merge");
            }
            String body = entry.group(2);
            boolean isFramed = body.length() > 1 && body.startsWith("\n") && body.endsWith("\n");
            String value = unescape(isFramed ? body.substring(1, body.length() - 1) : body);
            if (entries.put(unescape(entry.group(1)), value) != null) {
                throw damaged(text, at, "has this snapshot twice");
            }
        }
        return entries;
    }

    private String text() {
        try {
            if (!Files.exists(path)) {
                return "";
            }
            if (Files.size(path) > MOST_BYTES) {
                throw new IOException("it is larger than 64 MB");
            }
            return TextFile.read(path).replaceAll("\r\n?", "\n");
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    private static int afterGap(String text, int from) {
        Matcher gap = GAP.matcher(text).region(from, text.length());
        return gap.lookingAt() ? gap.end() : from;
    }

    private CantripException damaged(String text, int at, String fault) {
        int line = 1 + (int) text.chars().limit(at).filter(c -> c == '\n').count();
        return new CantripException(
                "This file of snapshots " + fault + ". Mend it, or delete it and run with --update.",
                new Origin(
                        path.toString(),
                        line,
                        0,
                        text.substring(at).lines().findFirst().orElse("")));
    }

    /** With no entries, it removes the file, and its folder if nothing else is there. */
    void write(Map<String, String> entries) {
        if (entries.isEmpty()) {
            delete();
            return;
        }
        var text = new StringBuilder(HEADER + "\n");
        entries.keySet().stream()
                .sorted(Comparator.comparing(SnapshotFile::withNumbersPadded).thenComparing(Comparator.naturalOrder()))
                .forEach(name -> {
                    String value = escape(entries.getOrDefault(name, ""));
                    text.append("\nexports[`" + escape(name) + "`] = `")
                            .append(value.contains("\n") ? "\n" + value + "\n" : value)
                            .append("`;\n");
                });
        OutputFile.of(path, KIND).makingFolders().write(text.toString());
    }

    private void delete() {
        try {
            Files.deleteIfExists(path);
            if (!Files.isSymbolicLink(path.resolveSibling(""))) {
                Files.delete(path.resolveSibling(""));
            }
        } catch (DirectoryNotEmptyException expected) {
            // Other test files have snapshots there.
        } catch (IOException e) {
            throw failure("remove", e);
        }
    }

    private CantripException failure(String verb, IOException cause) {
        String why = Files.isDirectory(path) ? "it is a folder" : FileFaults.why(cause);
        return new CantripException(
                "Cannot " + verb + " " + Names.quote(path.toString()) + ": " + why + ".", Origin.UNKNOWN, cause);
    }

    /** So that 2 sorts before 10. */
    private static String withNumbersPadded(String name) {
        return NUMBER.matcher(name)
                .replaceAll(number -> "0".repeat(Math.max(0, 20 - number.group().length())) + "$0");
    }

    private static String escape(String text) {
        return TO_ESCAPE
                .matcher(text)
                .replaceAll(found -> found.group(1) != null
                        ? "\\\\$0"
                        : "\\\\u%04x".formatted((int) found.group().charAt(0)));
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(found -> found.group(1) == null
                        ? "$2"
                        : Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
    }
}

package dev.cantrip.repl.prompt.keep;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.output.FileKind;
import dev.cantrip.output.OutputFile;
import dev.cantrip.repl.prompt.syntax.Import;
import dev.cantrip.repl.prompt.syntax.Outline;
import dev.cantrip.repl.prompt.syntax.Snippet;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A script that is added to, in its own encoding and line ends. Every byte that it had stays. */
final class ScriptFile {
    private static final String MARK = "\uFEFF";
    private static final List<Charset> ENCODINGS = List.of(UTF_8, UTF_16LE, UTF_16BE, Charset.forName("windows-1252"));
    private static final Pattern HEADER = Pattern.compile("(?:(?:#!|//).*+\\R)*+");
    private static final Pattern REST_OF_LINE = Pattern.compile("\\h*+(?://.*+)?+(?:\\R|\\z)|");

    private final Path path;
    private final OutputFile output;
    private final boolean existed;
    private final byte[] bytes;
    private final String text;
    private final Snippet code;

    ScriptFile(Path path) {
        this.path = path;
        output = OutputFile.of(path, new FileKind("a script", any -> true));
        output.check();
        existed = Files.exists(path);
        try {
            bytes = existed ? Files.readAllBytes(path) : new byte[0];
            text = bytes.length > 0 ? TextFile.read(path) : "";
        } catch (IOException e) {
            throw new CantripException(name() + " cannot be read.");
        }
        code = Snippet.of(text);
    }

    Path path() {
        return path;
    }

    String name() {
        return Names.quote(String.valueOf(path.getFileName()));
    }

    /** Whether it has that top-level name, of its own or from an import. */
    boolean declares(String variable) {
        return code.declared().contains(variable);
    }

    /** The name of the export that it imports as that variable. */
    Optional<String> importedAs(String variable) {
        return code.imports().stream()
                .flatMap(each -> Stream.ofNullable(each.names().get(variable)))
                .findFirst();
    }

    boolean contains(String statement) {
        return text.replace("\r\n", "\n").contains(statement);
    }

    /** The imports go after its own, and the statements at its end. */
    void add(List<Import> imports, List<String> statements) {
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        int at = endOfImports();
        var edited = new StringBuilder(text.substring(0, at));
        for (Import each : imports) {
            endLine(edited, lineEnd).append((each.statement() + "\n").replace("\n", lineEnd));
        }
        edited.append(text, at, text.length());
        for (String statement : statements) {
            endLine(edited, lineEnd).append(edited.isEmpty() ? "" : lineEnd);
            edited.append((statement + "\n").replace("\n", lineEnd));
        }
        byte[] encoded = encode(edited.toString());
        output.write(out -> out.write(encoded));
    }

    private static StringBuilder endLine(StringBuilder edited, String lineEnd) {
        return edited.isEmpty() || edited.charAt(edited.length() - 1) == '\n' ? edited : edited.append(lineEnd);
    }

    private int endOfImports() {
        Optional<Outline.Span> last = new Outline(text)
                .statements().stream()
                        .takeWhile(statement -> statement.in(text).matches("(?s)import\\b\\s*+[^(.].*"))
                        .reduce((earlier, later) -> later);
        Matcher skipped = last.map(span -> REST_OF_LINE.matcher(text).region(span.end(), text.length()))
                .orElseGet(() -> HEADER.matcher(text));
        return skipped.lookingAt() ? skipped.end() : 0;
    }

    /** In the first way that gives the file's bytes from its text. */
    private byte[] encode(String edited) {
        for (String mark : List.of("", MARK)) {
            for (Charset encoding : ENCODINGS) {
                if (Arrays.equals(bytes, (mark + text).getBytes(encoding))
                        && encoding.newEncoder().canEncode(edited)) {
                    return (mark + edited).getBytes(encoding);
                }
            }
        }
        throw new CantripException("the encoding of " + name() + " cannot hold it. Save the file as UTF-8.");
    }

    /** Puts it back as it was found. */
    void restore() {
        if (existed) {
            output.write(out -> out.write(bytes));
            return;
        }
        try {
            Files.delete(path);
        } catch (IOException e) {
            throw new CantripException(name() + " does not load, and could not be removed again.");
        }
    }
}

package dev.cantrip.script.testing;

import dev.cantrip.error.Names;
import dev.cantrip.script.module.ModuleFiles;
import dev.cantrip.script.module.ModuleKind;
import dev.cantrip.script.module.ScriptText;
import dev.cantrip.script.testing.Coverage.Point;
import dev.cantrip.script.testing.Coverage.Sort;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Source;

/** The calls of {@code random.chance} in scripts' text. The engine cannot report one that never runs. */
final class WrittenChances {
    /** Strings and comments are matched only to pass over them. The groups are the call, and its stream if that is plain. */
    private static final Pattern CALL = Pattern.compile("'[^'\\n]*+'|\"[^\"\\n]*+\"|//.*+|/\\*(?s:.*?)\\*/"
            + "|(\\brandom\\s*+\\.\\s*+chance\\()(?:[^()'\"]*+['\"]([^'\"\\\\\\n]*+)['\"]\\s*+,?\\s*+\\))?");

    private final Set<Point> written = new HashSet<>();
    /** The last line of each call that has run. */
    private final Map<Point, Integer> drawn = new HashMap<>();

    static String label(String stream) {
        return stream.isEmpty() ? "chance" : "chance " + Names.quote(stream);
    }

    void scan(Path file, ModuleFiles files) {
        ScriptText script = files.scriptAt(file);
        if (script == null || files.kindOf(file) != ModuleKind.PROJECT) {
            return;
        }
        Source lines = script.lines();
        for (Matcher call = CALL.matcher(lines.getCharacters()); call.find(); ) {
            if (call.group(1) != null) {
                String what = label(call.group(2) == null ? "" : call.group(2));
                int at = call.start();
                written.add(new Point(file, lines.getLineNumber(at), lines.getColumnNumber(at), Sort.CHANCE, what));
            }
        }
    }

    void drawn(Point call, int moreLines) {
        drawn.put(call, call.line() + moreLines);
    }

    List<Point> neverDrawn() {
        return written.stream().filter(call -> !wasDrawn(call)).toList();
    }

    /** A call that ran starts where its receiver does, which may be on an earlier line. */
    private boolean wasDrawn(Point call) {
        return drawn.entrySet().stream()
                .anyMatch(ran -> ran.getKey().file().equals(call.file())
                        && ran.getKey().line() <= call.line()
                        && call.line() <= ran.getValue()
                        && (call.what().equals(label(""))
                                || call.what().equals(ran.getKey().what())));
    }
}

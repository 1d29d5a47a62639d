package dev.cantrip.script.failure;

import dev.cantrip.error.Origin;
import dev.cantrip.script.module.ModuleFiles;
import dev.cantrip.script.module.ScriptLoader;
import dev.cantrip.script.module.ScriptText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/** Finds the user's own code among GraalJS's stack frames, and in it the word that a mistake is about. */
public final class Places {
    /** The file name of what is typed at a prompt. */
    public static final String PROMPT = "prompt";

    private static final Pattern QUOTED = Pattern.compile("(?<!\\w)'([^']+)'");
    private static final Pattern HINT = Pattern.compile(" (Did you mean|Known:|Declare it) .*");
    private static final Pattern BEFORE_NAME = Pattern.compile("\\w+\\(\\s*");
    private static final Pattern STRING_OR_COMMENT =
            Pattern.compile("'[^'\\n]*+'|\"[^\"\\n]*+\"|(//.*+|/\\*(?s:.*?)\\*/)");

    private final ModuleFiles files;
    private final ScriptLoader loader;

    public Places(ModuleFiles files, ScriptLoader loader) {
        this.loader = loader;
        this.files = files;
    }

    /** The user's calls that led to an exception, innermost first. */
    public List<SourceSection> callsTo(PolyglotException thrown) {
        List<SourceSection> calls = new ArrayList<>();
        calls.add(thrown.getSourceLocation());
        for (PolyglotException.StackFrame frame : thrown.getPolyglotStackTrace()) {
            if (frame.isGuestFrame()) {
                calls.add(frame.getSourceLocation());
            }
        }
        calls.removeIf(
                call -> call == null || !call.isAvailable() || fileOf(call).isEmpty());
        return calls;
    }

    /** The user's call that is running: see {@link #probe}. */
    @Nullable
    public SourceSection innermostCall(Runnable thrower) {
        return callsTo(probe(thrower)).stream().findFirst().orElse(null);
    }

    /**
     * GraalJS shows its stack only in an exception, so this raises one.
     *
     * @param thrower calls a function that throws
     */
    public static PolyglotException probe(Runnable thrower) {
        try {
            thrower.run();
        } catch (PolyglotException thrown) {
            if (thrown.isInterrupted()) {
                throw thrown;
            }
            return thrown;
        }
        throw new IllegalStateException("The probe did not throw.");
    }

    private String fileOf(SourceSection section) {
        String path = section.getSource().getPath();
        if (path == null) {
            return section.getSource().getName().equals(PROMPT) ? PROMPT : "";
        }
        return files.wasRead(Path.of(path)) ? files.nameOf(Path.of(path)) : "";
    }

    /** Is that the very code of one of this context's modules, or a line typed at a prompt? */
    boolean hasRun(org.graalvm.polyglot.Source source) {
        if (source.getPath() == null) {
            return source.getName().equals(PROMPT);
        }
        ScriptText script = files.scriptAt(Path.of(source.getPath()));
        return script != null && script.code().contentEquals(source.getCharacters());
    }

    /** Only the context that edited a prompt's line knows how it was written. */
    boolean hasEditedLine(org.graalvm.polyglot.Source source) {
        return source.getPath() == null
                && loader.lineWithCode(source.getCharacters().toString()).isEdited();
    }

    /** @param section of a module or a prompt's line */
    private ScriptText scriptOf(SourceSection section) {
        String path = section.getSource().getPath();
        return path == null
                ? loader.lineWithCode(section.getSource().getCharacters().toString())
                : Objects.requireNonNull(files.scriptAt(Path.of(path)));
    }

    /** For a frame of an error's {@code stack}: its column as written, or as given if that file is no module. */
    public int writtenColumn(String file, int line, int column) {
        ScriptText script = files.scriptNamed(file);
        return script == null ? column : script.writtenColumn(line, column);
    }

    Origin inLatestFile(int offset) {
        return files.inLatest(offset);
    }

    public Origin startOf(@Nullable SourceSection section) {
        return section == null || !section.isAvailable() ? Origin.UNKNOWN : at(section, 0);
    }

    /**
     * The word that a sentence quotes last, among those that the code contains. A definition's own name is the last
     * resort, since nearly every sentence about it quotes that.
     */
    Origin wordIn(SourceSection section, String sentence) {
        if (fileOf(section).isEmpty()) {
            return Origin.UNKNOWN;
        }
        String code = withoutComments(scriptOf(section).written(section.getCharIndex(), section.getCharEndIndex()));
        Matcher start = BEFORE_NAME.matcher(code);
        int name = start.lookingAt() ? start.end() + 1 : -1;
        int best = -1;
        Matcher quoted = QUOTED.matcher(HINT.matcher(sentence).replaceFirst(""));
        while (quoted.find()) {
            Matcher word = Pattern.compile("(?<![\\w$])" + Pattern.quote(quoted.group(1)) + "(?![\\w$])")
                    .matcher(code);
            if (word.find() && (word.start() != name || best < 0)) {
                best = word.start();
            }
        }
        return at(section, Math.max(0, best));
    }

    /** Spaces take their place, so that offsets still hold. */
    private static String withoutComments(CharSequence code) {
        return STRING_OR_COMMENT
                .matcher(code)
                .replaceAll(found ->
                        found.group(1) == null ? "$0" : " ".repeat(found.group().length()));
    }

    private Origin at(SourceSection section, int offset) {
        String file = fileOf(section);
        if (file.isEmpty()) {
            return Origin.UNKNOWN;
        }
        ScriptText script = scriptOf(section);
        org.graalvm.polyglot.Source source = script.lines();
        int start = script.writtenOffset(section.getCharIndex());
        int index = Math.max(0, Math.min(start + offset, source.getLength() - 1));
        int line = source.getLineNumber(index);
        return new Origin(
                file,
                line,
                source.getColumnNumber(index),
                source.getCharacters(line).toString());
    }
}

package dev.cantrip.script.module;

import dev.cantrip.script.typescript.Compiled;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.graalvm.polyglot.Source;
import org.jspecify.annotations.Nullable;

/** A script as its author wrote it, the code that runs in its place, and the way back from the code to the text. */
public final class ScriptText {
    private final String written;

    /** For TypeScript, the JavaScript that the edits apply to. */
    private final @Nullable Compiled compiled;

    private final String code;
    private final List<Edit> edits;

    /** Where the text of each edit starts in the code. */
    private final int[] starts;

    private @Nullable Source lines;

    /** Replaces the written text between two offsets, which are equal for an insertion. */
    public record Edit(int from, int to, String text) {}

    /** @param edits that do not overlap. Insertions at one place are made in the order given */
    ScriptText(String written, List<Edit> edits) {
        this(written, null, edits);
    }

    ScriptText(String written, @Nullable Compiled compiled, List<Edit> edits) {
        this.written = written;
        this.compiled = compiled;
        String text = compiled == null ? written : compiled.code();
        this.edits = new ArrayList<>(edits);
        this.edits.sort(Comparator.comparingInt(Edit::from).thenComparingInt(Edit::to));
        starts = new int[edits.size()];
        var edited = new StringBuilder();
        int copied = 0;
        for (int i = 0; i < starts.length; i++) {
            Edit edit = this.edits.get(i);
            starts[i] = edited.append(text, copied, edit.from).length();
            edited.append(edit.text);
            copied = edit.to;
        }
        code = edits.isEmpty()
                ? text
                : edited.append(text, copied, text.length()).toString();
    }

    public String written() {
        return written;
    }

    public String code() {
        return code;
    }

    public boolean isEdited() {
        return !edits.isEmpty();
    }

    /** The written text, able to tell its lines and columns as GraalJS counts them. */
    public Source lines() {
        if (lines == null) {
            lines = Source.create("js", written);
        }
        return lines;
    }

    /** What was written for that part of the code. */
    public String written(int from, int to) {
        int start = writtenOffset(from);
        return written.substring(start, Math.max(start, writtenOffset(to)));
    }

    /** For a line and column of the code. Edits and compiling keep the lines. */
    public int writtenColumn(int line, int column) {
        return lines().getColumnNumber(writtenOffset(Source.create("js", code).getLineStartOffset(line) + column - 1));
    }

    /** An offset inside the text of an edit gives the place of that edit. */
    public int writtenOffset(int codeOffset) {
        int offset = beforeEdits(codeOffset);
        return compiled == null ? offset : compiled.writtenOffset(offset);
    }

    private int beforeEdits(int codeOffset) {
        int low = 0;
        int high = starts.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (starts[middle] <= codeOffset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == 0) {
            return codeOffset;
        }
        Edit before = edits.get(low - 1);
        int past = codeOffset - starts[low - 1] - before.text.length();
        return past < 0 ? before.from : before.to + past;
    }
}

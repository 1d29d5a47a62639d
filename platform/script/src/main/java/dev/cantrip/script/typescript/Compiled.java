package dev.cantrip.script.typescript;

/** The JavaScript of a TypeScript module, and the way back from each place in it. */
public final class Compiled {
    private final String written;
    private final String code;

    /** Where some of the code's tokens start, in order. */
    private final int[] codeOffsets;

    /** Where each of those was written. */
    private final int[] writtenOffsets;

    Compiled(String written, String code, int[] codeOffsets, int[] writtenOffsets) {
        this.written = written;
        this.code = code;
        this.codeOffsets = codeOffsets;
        this.writtenOffsets = writtenOffsets;
    }

    public String code() {
        return code;
    }

    /** Code that nobody wrote, such as most of an enum's, gives the end of what was written before it. */
    public int writtenOffset(int codeOffset) {
        int token = TokenLayout.indexAtOrBefore(codeOffsets, codeOffset);
        if (token < 0) {
            return 0;
        }
        int from = codeOffsets[token];
        int to = writtenOffsets[token];
        while (from < codeOffset && to < written.length() && code.charAt(from) == written.charAt(to)) {
            from++;
            to++;
        }
        return to;
    }
}

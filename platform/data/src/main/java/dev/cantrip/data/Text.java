package dev.cantrip.data;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;

/** A file's characters, with one kind of line end, and the line and column of any of them. */
final class Text {
    private static final int BLOCK = 256;

    final String name;
    final String content;

    /** The line at the start of each block. An entry for each line could take four times the file's size. */
    private final int[] lines;

    private Text(String name, String content) {
        this.name = name;
        this.content = content;
        lines = new int[content.length() / BLOCK + 1];
        lines[0] = 1;
        for (int block = 1; block < lines.length; block++) {
            lines[block] = lines[block - 1] + lineEnds((block - 1) * BLOCK, block * BLOCK);
        }
    }

    private int lineEnds(int from, int to) {
        int count = 0;
        for (int at = from; at < to; at++) {
            count += content.charAt(at) == '\n' ? 1 : 0;
        }
        return count;
    }

    static Text of(String decoded, String name) {
        var text = new Text(name, decoded.replace("\r\n", "\n").replace('\r', '\n'));
        if (text.content.indexOf('\0') >= 0) {
            throw text.mistake("This is a binary file, or UTF-16 with no byte-order mark."
                    + " Export an asset or a workbook as CSV or JSON, and save text as UTF-8.");
        }
        int undecoded = text.content.indexOf('\ufffd');
        if (undecoded >= 0) {
            throw text.mistake(
                    "This character is damaged, or in another encoding. Save the file as UTF-8, or name its encoding.",
                    undecoded);
        }
        return text;
    }

    /** From 1. */
    int lineOf(int offset) {
        int within = Math.min(offset, content.length());
        return lines[within / BLOCK] + lineEnds(within - within % BLOCK, within);
    }

    int endOfLine(int offset) {
        int end = content.indexOf('\n', offset);
        return end < 0 ? content.length() : end;
    }

    /** The place with its column and the line's text, for a mistake. */
    Origin origin(int offset) {
        int within = Math.max(0, Math.min(offset, content.length()));
        int line = lineOf(within);
        int start = content.lastIndexOf('\n', within - 1) + 1;
        return new Origin(name, line, within - start + 1, content.substring(start, endOfLine(start)));
    }

    CantripException mistake(String sentence, int offset) {
        return new CantripException(sentence, origin(offset));
    }

    /** A mistake in the file as a whole. */
    CantripException mistake(String sentence) {
        return new CantripException(sentence, Origin.of(name, 0));
    }
}

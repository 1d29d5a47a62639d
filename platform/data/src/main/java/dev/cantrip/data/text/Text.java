package dev.cantrip.data.text;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A file's characters, with one kind of line end, and the line and column of any of them. */
public final class Text {
    public static final String DAMAGED =
            "This character is damaged, or in another encoding. Save the file as UTF-8, or name its encoding.";

    private static final int BLOCK = 256;

    public final String name;
    public final String content;

    /** The line at the start of each block. An entry for each line could take four times the file's size. */
    private final int[] lines;

    private final @Nullable CellAddresses grid;

    private Text(String name, String content, @Nullable CellAddresses grid) {
        this.grid = grid;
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

    public static Text of(String decoded, String name) {
        Text text = ofCode(decoded, name);
        int undecoded = text.content.indexOf('\ufffd');
        if (undecoded >= 0) {
            throw text.mistake(DAMAGED, undecoded);
        }
        return text;
    }

    /** Allows damaged characters, which old comments often have. */
    public static Text ofCode(String decoded, String name) {
        var text = new Text(name, decoded.replace("\r\n", "\n").replace('\r', '\n'), null);
        if (text.content.indexOf('\0') >= 0) {
            throw text.mistake("This is a binary file, or UTF-16 with no byte-order mark."
                    + " Export an asset as CSV or JSON, and save text as UTF-8.");
        }
        return text;
    }

    public static Text ofSheet(String content, String name, CellAddresses grid) {
        return new Text(name, content, grid);
    }

    /** Does it stand for a workbook's sheet? */
    public boolean isSheet() {
        return grid != null;
    }

    /** In any letter case. */
    public boolean endsWith(String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** From 1. */
    int lineOf(int offset) {
        if (grid != null) {
            return grid.rowOf(offset);
        }
        int within = Math.min(offset, content.length());
        return lines[within / BLOCK] + lineEnds(within - within % BLOCK, within);
    }

    public int endOfLine(int offset) {
        int end = content.indexOf('\n', offset);
        return end < 0 ? content.length() : end;
    }

    /** The place with its column and the line's text, for a mistake. */
    public Origin origin(int offset) {
        if (grid != null) {
            return Origin.of(name, lineOf(offset));
        }
        int within = Math.max(0, Math.min(offset, content.length()));
        int line = lineOf(within);
        int start = content.lastIndexOf('\n', within - 1) + 1;
        return new Origin(name, line, within - start + 1, content.substring(start, endOfLine(start)));
    }

    public CantripException mistake(String sentence, int offset) {
        return placed(new CantripException(sentence), offset);
    }

    /** A sheet has no line to show under a mistake, so the sentence names the cell. */
    CantripException placed(CantripException mistake, int offset) {
        return (grid == null || mistake.origin().isKnown()
                        ? mistake
                        : mistake.explainedBy("See cell " + grid.addressOf(content, offset) + "."))
                .at(origin(offset));
    }

    /** The mistake of giving something again. */
    public CantripException repeated(String what, int first, int second, String advice) {
        String places;
        if (grid != null) {
            places = "in cells " + grid.addressOf(content, first) + " and " + grid.addressOf(content, second);
        } else if (lineOf(first) == lineOf(second)) {
            places = "on line " + lineOf(first) + ", at columns "
                    + origin(first).column() + " and " + origin(second).column();
        } else {
            places = "on line " + lineOf(first) + " and on line " + lineOf(second);
        }
        return new CantripException(what + " appears twice: " + places + "." + advice, origin(second));
    }

    /** A mistake in the file as a whole. */
    public CantripException mistake(String sentence) {
        return new CantripException(sentence, Origin.of(name, 0));
    }
}

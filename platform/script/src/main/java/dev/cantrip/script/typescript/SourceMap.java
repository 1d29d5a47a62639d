package dev.cantrip.script.typescript;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Reads the source map of one file. swc4j's own reader needs the text inside the map, and cannot list its entries. */
final class SourceMap {
    static final int UNMAPPED = -1;

    private static final String MAPPINGS = "\"mappings\":\"";
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int DIGIT_BITS = 5;
    private static final int MORE = 1 << DIGIT_BITS;

    private SourceMap() {}

    /** For each offset in the code, the one in the written text that it came from, or {@link #UNMAPPED}. */
    static int[] writtenOffsets(String map, String written, String code) {
        int start = map.indexOf(MAPPINGS) + MAPPINGS.length();
        String[] lines = map.substring(start, map.indexOf('"', start)).split(";", -1);
        int[] writtenLines = lineStarts(written);
        int[] codeLines = lineStarts(code);
        int[] offsets = new int[code.length() + 1];
        Arrays.fill(offsets, UNMAPPED);
        // The column in the code, the file, the written line and column, and a name: each is given as a difference.
        int[] fields = new int[5];
        for (int line = 0; line < Math.min(lines.length, codeLines.length); line++) {
            fields[0] = 0;
            for (String entry : lines[line].split(",", -1)) {
                if (add(entry, fields) >= 4 && fields[2] < writtenLines.length) {
                    offsets[Math.min(codeLines[line] + fields[0], code.length())] =
                            Math.min(writtenLines[fields[2]] + fields[3], written.length());
                }
            }
        }
        return offsets;
    }

    /** Adds an entry's numbers, which are in Base64 VLQ, and returns how many it has. */
    private static int add(String entry, int[] fields) {
        int count = 0;
        int value = 0;
        int shift = 0;
        for (int i = 0; i < entry.length(); i++) {
            int digit = DIGITS.indexOf(entry.charAt(i));
            value |= (digit % MORE) << shift;
            shift += DIGIT_BITS;
            if (digit < MORE) {
                fields[count++] += value % 2 == 0 ? value / 2 : -(value / 2);
                value = 0;
                shift = 0;
            }
        }
        return count;
    }

    static int[] lineStarts(String text) {
        return IntStream.rangeClosed(0, text.length())
                .filter(offset -> offset == 0 || text.charAt(offset - 1) == '\n')
                .toArray();
    }
}

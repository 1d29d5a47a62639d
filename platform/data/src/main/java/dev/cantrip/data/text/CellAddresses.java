package dev.cantrip.data.text;

import java.util.NavigableMap;

/**
 * Where the cells are in the comma-separated text that stands for a workbook's sheet. In that text, numbers alone have no
 * quotes.
 *
 * @param rows the sheet's number for each row, by the offset at which it starts
 */
public record CellAddresses(NavigableMap<Integer, Integer> rows) {
    private static final int LETTERS = 26;

    int rowOf(int offset) {
        var row = rows.floorEntry(offset);
        return row == null ? 1 : row.getValue();
    }

    /** Such as {@code B3}. */
    String addressOf(String content, int offset) {
        Integer start = rows.floorKey(offset);
        int column = 0;
        boolean quoted = false;
        for (int at = start == null ? 0 : start; at < Math.min(offset, content.length()); at++) {
            quoted ^= content.charAt(at) == '"';
            column += !quoted && content.charAt(at) == ',' ? 1 : 0;
        }
        var letters = new StringBuilder();
        for (int rest = column; rest >= 0; rest = rest / LETTERS - 1) {
            letters.insert(0, (char) ('A' + rest % LETTERS));
        }
        return letters.toString() + rowOf(offset);
    }
}

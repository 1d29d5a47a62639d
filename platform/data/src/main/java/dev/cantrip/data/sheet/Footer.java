package dev.cantrip.data.sheet;

import dev.cantrip.data.text.Cell;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Tells the notes under a table from its last rows. A note is narrower than the table, as a title is, and holds no number
 * or boolean. A row may be that too, so a note must also stand out: by being set apart, or by being a sentence among
 * one-word names. In doubt a line is a row, since a row that is skipped is lost without a word.
 */
final class Footer {
    private static final int MOST_LINES = 20;

    /**
     * @param cells up to the last that holds anything
     * @param padded it has separators after that cell
     * @param apart an empty row lies before it
     */
    record Line(List<Cell> cells, boolean padded, boolean apart) {
        List<Cell> filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).toList();
        }

        boolean isPhrase() {
            return filled().get(0).text().contains(" ");
        }

        /** Longer than a name such as "Dire Wolf", or a label, or marks alone, as a ruled line is. */
        boolean isUnlikeAName() {
            String text = filled().get(0).text();
            return text.split(" +").length > 2
                    || text.contains(": ")
                    || text.endsWith(":")
                    || (text.length() > 2 && text.codePoints().noneMatch(Character::isLetterOrDigit));
        }
    }

    private final int width;
    private final boolean namesSuffice;

    /** The latest lines, which may yet turn out to be the footer. */
    private final List<Line> last = new ArrayList<>();

    /** Those in which a row has a number or a boolean. */
    private final BitSet valueColumns = new BitSet();

    private long rows;
    private boolean rowsHaveGaps;
    private boolean rowsHavePhrases;
    private boolean rowsAreShort;

    /** @param namesSuffice a name alone makes a whole row, as in a table of tags */
    Footer(int width, boolean namesSuffice) {
        this.width = width;
        this.namesSuffice = namesSuffice;
    }

    /** Give it every line under the header, in order. */
    void add(Line line) {
        last.add(line);
        boolean mayBeNote = line.cells.size() < width && line.cells.stream().noneMatch(Footer::isValue);
        while (last.size() > (mayBeNote ? MOST_LINES : 0)) {
            takeAsRow();
        }
    }

    /** How many of the lines lie above the footer. */
    long rowsAbove() {
        while (!last.isEmpty() && !startsFooter()) {
            takeAsRow();
        }
        return rows;
    }

    private static boolean isValue(Cell cell) {
        return Numerals.looksLikeNumber(cell) || Spreadsheets.isSurelyBoolean(cell);
    }

    private void takeAsRow() {
        Line row = last.remove(0);
        for (int i = 1; i < row.cells.size(); i++) {
            if (!valueColumns.get(i) && isValue(row.cells.get(i))) {
                valueColumns.set(i);
            }
        }
        rowsHaveGaps |= row.apart && rows > 0;
        rowsHavePhrases |= row.isPhrase();
        rowsAreShort |= row.cells.size() < width;
        rows++;
    }

    private boolean startsFooter() {
        Line first = last.get(0);
        boolean setApart = first.apart && !rowsHaveGaps && !namesSuffice;
        boolean standsOut =
                (first.isUnlikeAName() || (first.isPhrase() && first.apart)) && (!rowsHavePhrases || !first.padded);
        boolean singleCells = last.stream().allMatch(line -> line.filled().size() == 1);
        return rows > 0
                && (singleCells
                        ? setApart || standsOut
                        : setApart && !rowsAreShort && last.stream().noneMatch(this::fitsTheColumns));
    }

    /** Does it have several cells, with text only where the rows have text? */
    private boolean fitsTheColumns(Line line) {
        return line.filled().size() > 1
                && !line.filled().get(0).text().endsWith(":")
                && valueColumns.stream()
                        .noneMatch(
                                i -> i < line.cells.size() && !line.cells.get(i).isEmpty());
    }
}

package dev.cantrip.data;

import java.util.ArrayList;
import java.util.List;

/**
 * Tells the notes under a table from its last rows. A note is narrower than the table, as a title is, and holds no number.
 * A row may be that too, so a note must also stand out: by being set apart, or by being a phrase among one-word names.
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

        /** Or a line of marks alone, such as a ruled one. */
        boolean isPhrase() {
            String text = filled().get(0).text();
            return text.contains(" ") || (text.length() > 2 && text.codePoints().noneMatch(Character::isLetterOrDigit));
        }
    }

    private final int width;
    private final boolean namesSuffice;

    /** The latest lines, which may yet turn out to be the footer. */
    private final List<Line> last = new ArrayList<>();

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
        boolean mayBeNote = line.cells.size() < width && line.cells.stream().noneMatch(Numerals::looksLikeNumber);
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

    private void takeAsRow() {
        Line row = last.remove(0);
        rowsHaveGaps |= row.apart && rows > 0;
        rowsHavePhrases |= row.isPhrase();
        rowsAreShort |= row.cells.size() < width;
        rows++;
    }

    private boolean startsFooter() {
        Line first = last.get(0);
        boolean setApart = first.apart && !rowsHaveGaps && !namesSuffice;
        boolean standsOut = first.isPhrase() && (!rowsHavePhrases || !first.padded);
        boolean singleCells = last.stream().allMatch(line -> line.filled().size() == 1);
        return rows > 0 && (singleCells ? setApart || standsOut : setApart && !rowsAreShort);
    }
}

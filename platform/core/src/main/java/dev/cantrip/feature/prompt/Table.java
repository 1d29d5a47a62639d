package dev.cantrip.feature.prompt;

import java.util.ArrayList;
import java.util.List;

/** Rows whose cells line up. A column that is empty in every row takes no room. */
public final class Table {
    private static final int GAP = 2;

    private final List<List<Text>> rows = new ArrayList<>();

    public Table row(Text... cells) {
        int length = cells.length;
        while (length > 0 && cells[length - 1].width() == 0) {
            length--;
        }
        rows.add(List.of(cells).subList(0, length));
        return this;
    }

    public List<Text> lines() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        // A row's last cell may run on: one long cell must not push the other rows apart.
        for (List<Text> row : rows) {
            for (int column = 0; column < row.size() - 1; column++) {
                widths[column] = Math.max(widths[column], row.get(column).width());
            }
        }
        return rows.stream().map(row -> line(row, widths)).toList();
    }

    private static Text line(List<Text> row, int[] widths) {
        Text line = Text.EMPTY;
        for (int column = 0; column < row.size(); column++) {
            Text cell = row.get(column);
            line = line.and(cell);
            if (column < row.size() - 1 && widths[column] > 0) {
                line = line.and(" ".repeat(widths[column] - cell.width() + GAP));
            }
        }
        return line;
    }

    /** The lines of a table that has only the first of that many rows, and then a line that counts the rest. */
    public List<Text> lines(int total) {
        var lines = new ArrayList<>(lines());
        if (total > rows.size()) {
            lines.add(Text.of(Style.FAINT, "… and " + Figures.count(total - rows.size(), "other")));
        }
        return lines;
    }
}

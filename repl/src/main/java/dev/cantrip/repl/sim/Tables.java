package dev.cantrip.repl.sim;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.lab.report.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tables of a report's text. */
final class Tables {
    private Tables() {}

    static Table headed(String... headings) {
        return new Table()
                .row(Stream.of(headings).map(each -> Text.of(Style.FAINT, each)).toArray(Text[]::new));
    }

    /** A table's lines after a blank one, with a word on any rows that were left out. Nothing if there are no rows. */
    static <T> List<Text> of(Table table, List<T> rows, int most, Function<T, List<Text>> cells) {
        if (rows.isEmpty()) {
            return List.of();
        }
        rows.stream().limit(most).forEach(row -> table.row(cells.apply(row).toArray(Text[]::new)));
        List<Text> lines = new ArrayList<>(List.of(Text.EMPTY));
        lines.addAll(table.lines());
        if (rows.size() > most) {
            lines.add(Text.of(Style.FAINT, Figures.count(rows.size() - most) + " more are in --json."));
        }
        return lines;
    }

    /** Says so if only some of the runs gave a result. */
    static Text part(int count, int runs) {
        return Text.of(
                Style.WARNING, count < runs ? "only in " + Figures.count(count) + " of " + Figures.count(runs) : "");
    }
}

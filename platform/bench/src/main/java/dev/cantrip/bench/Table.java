package dev.cantrip.bench;

import java.util.List;
import java.util.Locale;

/** The figures of one run, as Markdown. */
final class Table {
    /** The time and the allocation of one operation. */
    record Row(String name, double nanos, double bytes) {}

    private Table() {}

    /** The first row is the yardstick. */
    static String of(List<Row> rows) {
        StringBuilder table = new StringBuilder("""
                | Work |           ns |      in X |   Bytes |
                |------|-------------:|----------:|--------:|
                """);
        double yardstick = rows.get(0).nanos();
        for (Row row : rows) {
            table.append(String.format(
                    Locale.ROOT,
                    "| %-4s | %,12.2f | %,9.0f | %,7.0f |\n",
                    row.name(),
                    row.nanos(),
                    row.nanos() / yardstick,
                    row.bytes()));
        }
        return table.toString();
    }
}

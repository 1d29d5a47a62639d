package dev.cantrip.data;

import dev.cantrip.error.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A table as text, whether it came as CSV or as JSON.
 *
 * @param columns the header's cell above the names and then those above the fields. JSON has none
 * @param rows parses them anew, so that only what is made of them stays in memory
 */
record Sheet(List<Cell> columns, Supplier<Stream<Row>> rows, Numerals numerals) {
    /** The first header cell as Unreal writes it, above the rows' names. */
    static final String CORNER = "---";

    record Field(Cell column, Cell value) {}

    /** @param fields all but the name */
    record Row(Field title, List<Field> fields) {
        Cell name() {
            return title.value;
        }

        /** The field under that header, which may be the one that names the row. */
        Optional<Cell> find(String column) {
            return title.column.is(column)
                    ? Optional.of(title.value)
                    : fields.stream()
                            .filter(field -> field.column.is(column))
                            .map(Field::value)
                            .findFirst();
        }

        Cell get(String column) {
            return find(column)
                    .orElseThrow(() -> name().mistake(
                                    "The row " + name().quoted() + " has no " + Names.quote(column) + "."
                                            + Names.hint(
                                                    column,
                                                    fields.stream()
                                                            .map(field -> field.column.text())
                                                            .toList())));
        }
    }

    /** Tells a header from a title above it: it is given a row that is narrower than the table, and the first that is not. */
    interface HeaderTest extends BiPredicate<List<Cell>, List<Cell>> {}

    static HeaderTest naming(String column) {
        return (narrow, full) -> narrow.stream().anyMatch(cell -> cell.is(column));
    }

    /** Throws unless a CSV header has that column. */
    Sheet require(String column) {
        checkColumnsDiffer();
        if (!columns.isEmpty() && columns.stream().noneMatch(cell -> cell.is(column))) {
            throw columns.get(0)
                    .mistake("The header has no column " + Names.quote(column) + "."
                            + Names.nearest(
                                            column,
                                            columns.stream().map(Cell::text).toList())
                                    .map(nearest -> " Is " + Names.quote(nearest) + " meant to be it?")
                                    .orElse(""));
        }
        return this;
    }

    /** Reads every row that has a name of its own. As in Unreal, letter case does not tell two names apart. */
    void eachRow(Mistakes mistakes, Consumer<Row> reader) {
        checkColumnsDiffer();
        Map<String, Cell> seen = new HashMap<>();
        var last = new AtomicReference<Row>();
        mistakes.tryEach(rows.get(), row -> {
            last.set(row);
            if (row.name().isEmpty()) {
                throw row.name().mistake("This row has no name.");
            }
            row.name().as(name -> Names.check("a row", name));
            unique("The row ", row.name(), seen);
            reader.accept(row);
        });
        mistakes.throwIfAny();
        Optional.ofNullable(last.get()).ifPresent(row -> TotalRow.refuse(this, row, seen.size() - 1L));
    }

    private void checkColumnsDiffer() {
        var mistakes = new Mistakes();
        Map<String, Cell> seen = new HashMap<>();
        mistakes.tryEach(columns.stream().skip(1), column -> unique("The column ", column, seen));
        mistakes.throwIfAny();
    }

    static void unique(String what, Cell name, Map<String, Cell> seen) {
        Cell earlier = seen.putIfAbsent(name.text().toLowerCase(Locale.ROOT), name);
        if (earlier != null) {
            throw name.repeats(what + name.quoted(), earlier);
        }
    }
}

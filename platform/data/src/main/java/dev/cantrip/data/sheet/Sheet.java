package dev.cantrip.data.sheet;

import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Mistakes;
import dev.cantrip.data.text.Text;
import dev.cantrip.error.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A table as text, whether it came as CSV, as JSON or from a workbook.
 *
 * @param columns the header's cell above the names and then those above the fields. JSON has none
 * @param rows parses them anew, so that only what is made of them stays in memory
 * @param named false for a list, in which a row's title is only how mistakes refer to it
 */
public record Sheet(Text file, List<Cell> columns, Supplier<Stream<Row>> rows, Numerals numerals, boolean named) {
    /** The field that names a row in JSON. */
    static final String NAME = "Name";

    /** The column by which a table of tags is known. */
    public static final String TAG = "Tag";

    /** The first header cell as Unreal writes it, above the rows' names. */
    static final String CORNER = "---";

    /** A cell, and the header above it. */
    public record Field(Cell column, Cell value) {}

    /** A name, and all the other fields. */
    public record Row(Field title, List<Field> fields) {
        public Cell name() {
            return title.value;
        }

        /** With the name among them. */
        private List<Field> allFields() {
            if (title.value.kind() == Cell.Kind.MISSING) {
                return fields;
            }
            return Stream.concat(
                            Stream.of(new Field(
                                    headed(title.column, fields.stream().map(Field::column)), title.value)),
                            fields.stream())
                    .toList();
        }

        private Row namedBy(String column) {
            List<Field> others = new ArrayList<>(allFields());
            Field name = others.stream()
                    .filter(field -> field.column.is(column))
                    .min(Comparator.comparing(field -> !field.column.text().equals(column)))
                    .orElseThrow(() -> title.value.mistake("This row has no " + Names.quote(column) + "."
                            + Names.hint(
                                    column,
                                    others.stream()
                                            .map(field -> field.column.text())
                                            .toList())));
            others.remove(name);
            return new Row(name, others);
        }

        /** The field under that header, which may be the one that names the row. */
        public Optional<Cell> find(String column) {
            return title.column.is(column)
                    ? Optional.of(title.value)
                    : fields.stream()
                            .filter(field -> field.column.is(column))
                            .map(Field::value)
                            .findFirst();
        }

        public Cell get(String column) {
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
    public interface HeaderTest extends BiPredicate<List<Cell>, List<Cell>> {}

    public static HeaderTest naming(String column) {
        return (narrow, full) -> narrow.stream().anyMatch(cell -> cell.is(column));
    }

    /** Throws unless a CSV header has that column. */
    public Sheet require(String column) {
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

    /** Names without a header are called as they are in JSON, if no other column is. */
    private static Cell headed(Cell corner, Stream<Cell> others) {
        return corner.isEmpty() || corner.is(CORNER)
                ? new Cell(others.anyMatch(other -> other.is(NAME)) ? CORNER : NAME, corner.file(), corner.offset())
                : corner;
    }

    private List<Cell> allColumns() {
        List<Cell> all = new ArrayList<>(columns);
        if (!all.isEmpty()) {
            all.set(0, headed(all.get(0), columns.stream().skip(1)));
        }
        return all;
    }

    /** With the rows named by that column. The one that named them becomes an ordinary column. */
    public Sheet namedBy(String column) {
        List<Cell> all = allColumns();
        if (!all.isEmpty()) {
            Cell name = all.stream()
                    .filter(cell -> cell.is(column))
                    .min(Comparator.comparing(cell -> !cell.text().equals(column)))
                    .orElseThrow(() -> all.get(0)
                            .mistake("The header has no column " + Names.quote(column) + "."
                                    + Names.hint(
                                            column, all.stream().map(Cell::text).toList())));
            all.remove(name);
            all.add(0, name);
        }
        return new Sheet(file, all, () -> rows.get().map(row -> row.namedBy(column)), numerals, true);
    }

    /** As a list, in which every column is an ordinary one. */
    public Sheet unnamed() {
        List<Cell> all =
                Stream.concat(columns.stream().limit(1), allColumns().stream()).toList();
        return new Sheet(file, all, () -> rows.get().map(row -> new Row(row.title, row.allFields())), numerals, false);
    }

    /** Reads every row that has a name of its own. As in Unreal, letter case does not tell two names apart. */
    public void eachRow(Mistakes mistakes, Consumer<Row> reader) {
        eachRow(mistakes, "", reader);
    }

    /** The same, with advice to add to the mistake of a row without a name of its own. */
    public void eachRow(Mistakes mistakes, String advice, Consumer<Row> reader) {
        checkColumnsDiffer();
        Map<String, Cell> seen = new HashMap<>();
        var last = new AtomicReference<Row>();
        var count = new AtomicLong();
        mistakes.tryEach(rows.get(), row -> {
            last.set(row);
            count.incrementAndGet();
            if (named) {
                checkName(row.name(), seen, advice);
            }
            reader.accept(row);
        });
        mistakes.throwIfAny();
        Optional.ofNullable(last.get()).ifPresent(row -> TotalRow.refuse(this, row, count.get() - 1));
    }

    private void checkName(Cell name, Map<String, Cell> seen, String advice) {
        if (name.kind() == Cell.Kind.MISSING) {
            throw name.mistake("This row has no \"Name\". If another field names the rows, give it as the option key.");
        }
        if (name.isEmpty()) {
            throw name.mistake("This row has no name." + advice);
        }
        name.as(text -> Names.check("a row", text));
        Cell earlier = seen.putIfAbsent(name.text().toLowerCase(Locale.ROOT), name);
        if (earlier != null) {
            throw file.repeated("The row " + name.quoted(), earlier.offset(), name.offset(), advice);
        }
    }

    private void checkColumnsDiffer() {
        var mistakes = new Mistakes();
        Map<String, Cell> seen = new HashMap<>();
        mistakes.tryEach(columns.stream().skip(1), column -> unique("The column ", column, seen));
        mistakes.throwIfAny();
    }

    public static void unique(String what, Cell name, Map<String, Cell> seen) {
        Cell earlier = seen.putIfAbsent(name.text().toLowerCase(Locale.ROOT), name);
        if (earlier != null) {
            throw name.repeats(what + name.quoted(), earlier);
        }
    }
}

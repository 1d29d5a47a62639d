package dev.cantrip.data;

import dev.cantrip.data.curves.RichCurves;
import dev.cantrip.data.sheet.Column;
import dev.cantrip.data.sheet.Numerals;
import dev.cantrip.data.sheet.Sheet;
import dev.cantrip.data.sheet.Sheet.Field;
import dev.cantrip.data.structure.StructuredColumn;
import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Mistakes;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The cells of a data table, by row name and column, in the file's spelling. */
public final class DataTable {
    private static final String KEY_ADVICE =
            " Give the column that names the rows as the option key, or key: false for a list.";

    private final Map<String, Map<String, Object>> rows = new LinkedHashMap<>();
    private final Map<String, TextColumn> textColumns = new LinkedHashMap<>();
    private final String file;

    /**
     * A column that holds text.
     *
     * @param hasNumbers some of its cells look like numbers
     * @param why a sentence that names the file, the row and the cell that made it text
     */
    @Internal
    public record TextColumn(String name, boolean hasNumbers, String why) {}

    DataTable(Sheet sheet, boolean structures) {
        file = sheet.file().name;
        Map<String, StructuredColumn> structured = new HashMap<>();
        Map<String, Column> columns = new LinkedHashMap<>();
        sheet.eachRow(new Mistakes(), KEY_ADVICE, row -> {
            for (Field field : row.fields()) {
                columns.computeIfAbsent(
                                field.column().text(),
                                name -> new Column(
                                        field.column(), sheet.numerals().blank()))
                        .add(row.name(), field.value());
                if (structures) {
                    structured
                            .computeIfAbsent(
                                    field.column().text(), name -> new StructuredColumn(RichCurves::orElseItself))
                            .add(field.value());
                }
            }
        });
        Numerals numerals = sheet.numerals().blank();
        columns.values().forEach(column -> column.teach(numerals));
        columns.values().forEach(column -> column.settle(numerals));
        columns.forEach((name, column) -> column.cause()
                .ifPresent(
                        cause -> textColumns.put(name, new TextColumn(name, column.hasNumbers(), why(column, cause)))));

        var mistakes = new Mistakes();
        mistakes.tryEach(sheet.rows().get(), row -> {
            Map<String, Object> values = new LinkedHashMap<>();
            for (Field field : row.fields()) {
                String name = field.column().text();
                StructuredColumn nested = structured.get(name);
                Object value = nested != null && nested.holds(field.value())
                        ? nested.valueOf(field.value())
                        : Objects.requireNonNull(columns.get(name)).valueOf(field.value(), numerals);
                if (value != null) {
                    values.put(name, value);
                }
            }
            rows.put(
                    sheet.named() ? row.name().text() : Integer.toString(rows.size()),
                    Collections.unmodifiableMap(values));
        });
        mistakes.throwIfAny();
    }

    private String why(Column column, Column.Entry cause) {
        Cell cell = cause.cell();
        String place = cell.quoted() + " in the row " + cause.row().quoted() + ", at " + Origin.of(file, cell.line());
        return "The column " + column.header().quoted()
                + (cell.kind() == Cell.Kind.STRING
                        ? " has strings in quotes, such as " + place + "."
                        : " is text because of " + place + "." + Numerals.adviceOnFormat(cell));
    }

    /**
     * A value is a {@link Double}, a {@link Boolean} or a {@link String}. An empty cell is left out, unless its column holds
     * text. With {@link UnrealFile#structures}, a value may also be a {@code Tag}, a {@code Curve}, or a list or a map of values.
     */
    public Map<String, Map<String, Object>> rows() {
        return Collections.unmodifiableMap(rows);
    }

    /** Throws if there is no such cell, or names the cell that made its column text. */
    public double number(String row, String column) {
        Map<String, Object> cells = rows.get(row);
        if (cells == null) {
            throw new CantripException(
                    Names.quote(file) + " has no row " + Names.quote(row) + "." + Names.hint(row, rows.keySet()));
        }
        Object value = cells.get(column);
        if (value instanceof Double number) {
            return number;
        }
        String subject = "The row " + Names.quote(row) + " of " + Names.quote(file);
        if (value == null) {
            throw new CantripException(
                    subject + " has no " + Names.quote(column) + "." + Names.hint(column, cells.keySet()));
        }
        TextColumn text = textColumns.get(column);
        throw new CantripException(subject + " has " + Names.quote(value.toString()) + " as its " + Names.quote(column)
                + ", not a number." + (text == null ? "" : " " + text.why));
    }

    @Internal
    public String file() {
        return file;
    }

    @Internal
    public List<TextColumn> textColumns() {
        return List.copyOf(textColumns.values());
    }
}

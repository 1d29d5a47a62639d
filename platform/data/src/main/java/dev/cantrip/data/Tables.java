package dev.cantrip.data;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.data.Sheet.Field;
import dev.cantrip.data.Sheet.HeaderTest;
import dev.cantrip.data.Sheet.Row;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/** What a sheet's cells mean in each kind of table. */
final class Tables {
    static final String BASE_VALUE = "BaseValue";
    static final HeaderTest CURVE_HEADER =
            (narrow, full) -> narrow.stream().skip(1).anyMatch(Numerals::isPlain);
    /** A row that holds a value is no header, so the narrower one above it is. */
    static final HeaderTest TABLE_HEADER =
            (narrow, full) -> narrow.stream().filter(cell -> !cell.isEmpty()).count() > 1
                    && full.stream().anyMatch(cell -> Numerals.isPlain(cell) || isBoolean(cell));

    /** An id with more digits than a double keeps. */
    private static final Pattern LONG_ID = Pattern.compile("[+-]?\\d{16,}+");

    private static final Pattern FAILED_FORMULA = Pattern.compile("#(?:DIV/0!|N/A|NAME\\?|NULL!|NUM!|REF!|VALUE!)");

    private Tables() {}

    static Map<String, Curve> curves(Sheet sheet, Curve.Interpolation interpolation) {
        var mistakes = new Mistakes();
        if (!sheet.columns().isEmpty()) {
            // A bad header cell is one mistake, not one for each row.
            Map<Double, Cell> keys = new HashMap<>();
            mistakes.tryEach(
                    sheet.rows().get().limit(1).flatMap(row -> row.fields().stream()),
                    field -> key(sheet, field.column(), keys));
            mistakes.throwIfAny();
        }
        Map<String, Curve> curves = new LinkedHashMap<>();
        sheet.eachRow(mistakes, row -> {
            Cell name = row.name();
            if (row.fields().stream().allMatch(field -> field.value().isEmpty())) {
                throw name.mistake("The curve " + name.quoted() + " has no values.");
            }
            Map<Double, Double> points = points(sheet, row, mistakes);
            if (!points.isEmpty()) {
                Origin origin = Origin.of(name.file().name, name.line());
                curves.put(name.text(), Curve.of(points, interpolation).asRow(name.text(), origin));
            }
        });
        return Collections.unmodifiableMap(curves);
    }

    private static Map<Double, Double> points(Sheet sheet, Row row, Mistakes mistakes) {
        Map<Double, Cell> keys = new HashMap<>();
        Map<Double, Double> points = new HashMap<>();
        String curve = "The value of " + row.name().quoted() + " at ";
        mistakes.tryEach(row.fields().stream(), field -> {
            double x = key(sheet, field.column(), keys);
            if (!field.value().isEmpty()) {
                points.put(
                        x,
                        sheet.numerals()
                                .number(field.value(), curve + field.column().text()));
            }
        });
        return points;
    }

    private static double key(Sheet sheet, Cell column, Map<Double, Cell> seen) {
        double x = sheet.numerals().number(column, "A curve's x value") + 0.0;
        Cell earlier = seen.putIfAbsent(x, column);
        if (earlier != null) {
            throw column.repeats("The x value " + Numbers.format(x), earlier);
        }
        return x;
    }

    static Map<Attribute, Double> attributes(Sheet sheet) {
        Map<Attribute, Double> values = new LinkedHashMap<>();
        sheet.require(BASE_VALUE)
                .eachRow(
                        new Mistakes(),
                        row -> values.put(
                                row.name().as(Attribute::of),
                                sheet.numerals()
                                        .number(
                                                row.get(BASE_VALUE),
                                                "The BaseValue of " + row.name().quoted())));
        return Collections.unmodifiableMap(values);
    }

    static Map<String, Map<String, Object>> rows(Sheet sheet) {
        Map<String, Map<String, Object>> rows = new LinkedHashMap<>();
        sheet.eachRow(new Mistakes(), row -> {
            Map<String, Object> values = new LinkedHashMap<>();
            for (Field field : row.fields()) {
                values.put(field.column().text(), value(field.value(), sheet.numerals()));
            }
            rows.put(row.name().text(), values);
        });
        dropGaps(List.copyOf(rows.values()));
        rows.replaceAll((name, values) -> Collections.unmodifiableMap(values));
        return Collections.unmodifiableMap(rows);
    }

    /** An empty cell among numbers is a value that was not given, and among texts is an empty text. */
    private static void dropGaps(List<Map<String, Object>> rows) {
        Set<String> withText = new HashSet<>();
        Set<String> withValues = new HashSet<>();
        rows.forEach(row -> row.forEach((column, value) -> {
            if (!value.equals("")) {
                (value instanceof String ? withText : withValues).add(column);
            }
        }));
        withValues.removeAll(withText);
        rows.forEach(row -> withValues.forEach(column -> row.remove(column, "")));
    }

    private static Object value(Cell cell, Numerals numerals) {
        if (FAILED_FORMULA.matcher(cell.text()).matches()) {
            throw cell.mistake(cell.quoted() + " is what a spreadsheet writes when a formula fails.");
        }
        if (isBoolean(cell)) {
            return cell.is("true");
        }
        if (numerals.isList(cell) || LONG_ID.matcher(cell.text()).matches()) {
            return cell.text();
        }
        OptionalDouble number = numerals.parse(cell);
        return number.isPresent() && Double.isFinite(number.getAsDouble()) ? number.getAsDouble() : cell.text();
    }

    private static boolean isBoolean(Cell cell) {
        return cell.text().equalsIgnoreCase("true") || cell.text().equalsIgnoreCase("false");
    }
}

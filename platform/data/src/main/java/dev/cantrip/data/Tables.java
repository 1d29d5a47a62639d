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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a sheet's cells mean in a table of curves or of attributes. */
final class Tables {
    static final String BASE_VALUE = "BaseValue";
    static final HeaderTest CURVE_HEADER =
            (narrow, full) -> narrow.stream().skip(1).anyMatch(Numerals::isPlain);
    /** A row that holds a value is no header, so the narrower one above it is. */
    static final HeaderTest TABLE_HEADER =
            (narrow, full) -> narrow.stream().filter(cell -> !cell.isEmpty()).count() > 1
                    && full.stream().anyMatch(cell -> Numerals.isPlain(cell) || Spreadsheets.isBoolean(cell));

    private Tables() {}

    static Map<String, Curve> curves(Sheet sheet, Curve.Interpolation interpolation) {
        var mistakes = new Mistakes();
        if (!sheet.columns().isEmpty()) {
            checkHeader(sheet);
        }
        Map<String, Curve> curves = new LinkedHashMap<>();
        sheet.eachRow(mistakes, row -> {
            Cell name = row.name();
            if (row.fields().stream().allMatch(field -> field.value().isEmpty())) {
                throw name.mistake("The curve " + name.quoted() + " has no values.");
            }
            checkWidth(row);
            Map<Double, Double> points = points(sheet, row, mistakes);
            if (!points.isEmpty()) {
                Origin origin = Origin.of(name.file().name, name.line());
                curves.put(name.text(), Curve.of(points, interpolation).asRow(name.text(), origin));
            }
        });
        return Collections.unmodifiableMap(curves);
    }

    /** A bad header cell is one mistake, not one for each row. */
    private static void checkHeader(Sheet sheet) {
        Cell corner = sheet.columns().get(0);
        List<Cell> xs = sheet.columns().stream().skip(1).toList();
        if (xs.stream().allMatch(Numerals::looksLikeNumber)) {
            CurveHeader.require(
                    sheet,
                    corner,
                    xs.stream()
                            .map(x -> sheet.numerals().parseIfClear(x).orElse(0))
                            .toList());
        }
        var mistakes = new Mistakes();
        Map<Double, Cell> keys = new HashMap<>();
        mistakes.tryEach(xs.stream(), x -> key(sheet, x, keys));
        mistakes.throwIfAny();
    }

    /** Nothing says which of a short row's values was left out. */
    private static void checkWidth(Row row) {
        List<Cell> missing = row.fields().stream()
                .map(Field::value)
                .filter(cell -> cell.kind() == Cell.Kind.MISSING)
                .toList();
        if (!missing.isEmpty()) {
            int wanted = row.fields().size();
            throw missing.get(0)
                    .mistake("The curve " + row.name().quoted() + " has fewer cells than the header: "
                            + (wanted - missing.size()) + " for " + wanted
                            + " x values. Leave an empty cell for each key that it lacks.");
        }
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
}

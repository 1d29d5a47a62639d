package dev.cantrip.data.curves;

import dev.cantrip.attribute.Curve;
import dev.cantrip.data.sheet.Numerals;
import dev.cantrip.data.sheet.Sheet;
import dev.cantrip.data.sheet.Sheet.Field;
import dev.cantrip.data.sheet.Sheet.HeaderTest;
import dev.cantrip.data.sheet.Sheet.Row;
import dev.cantrip.data.structure.Structures;
import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Mistakes;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.error.Origin;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The curves in a table. A row holds either values under x values, or rich curves. */
public final class CurveTable {
    public static final HeaderTest HEADER =
            (narrow, full) -> narrow.stream().skip(1).anyMatch(Numerals::isPlain);

    private CurveTable() {}

    public static Map<String, Curve> read(Sheet sheet, Curve.Interpolation interpolation) {
        var mistakes = new Mistakes();
        boolean hasXs = sheet.columns().stream().skip(1).anyMatch(Numerals::looksLikeNumber);
        if (!sheet.columns().isEmpty() && (hasXs || sheet.rows().get().noneMatch(CurveTable::isRich))) {
            checkHeader(sheet);
        }
        Map<String, Curve> curves = new LinkedHashMap<>();
        sheet.eachRow(mistakes, row -> {
            Cell name = row.name();
            if (!hasXs && isRich(row)) {
                addRichCurves(row, curves);
                return;
            }
            if (row.fields().stream().allMatch(field -> field.value().isEmpty())) {
                throw name.mistake("The curve " + name.quoted() + " has no values.");
            }
            checkWidth(row);
            Map<Double, Double> points = points(sheet, row, mistakes);
            if (!points.isEmpty()) {
                add(name.text(), Curve.of(points, interpolation), name, curves);
            }
        });
        return Collections.unmodifiableMap(curves);
    }

    private static void add(String name, Curve curve, Cell row, Map<String, Curve> curves) {
        Curve named = row.as(unused -> curve.asRow(name, Origin.of(row.file().name, row.line())));
        if (curves.putIfAbsent(name, named) != null) {
            throw row.mistake("Two curves would be called " + Names.quote(name) + ".");
        }
    }

    private static boolean isRich(Row row) {
        return row.fields().stream().noneMatch(field -> Numerals.looksLikeNumber(field.column()))
                && row.fields().stream().anyMatch(field -> Structures.isSurely(field.value()));
    }

    /** A row's only curve has the row's name. Several are told apart by the fields that lead to them. */
    private static void addRichCurves(Row row, Map<String, Curve> curves) {
        Map<String, Object> cells = new LinkedHashMap<>();
        for (Field field : row.fields()) {
            Cell cell = field.value();
            cells.put(field.column().text(), Structures.isSurely(cell) ? Structures.parse(cell) : cell.text());
        }
        Map<String, Map<?, ?>> found = RichCurves.find(cells);
        if (found.isEmpty()) {
            throw row.name().mistake("The row " + row.name().quoted() + " holds no curve that has keys.");
        }
        found.forEach((path, structure) -> {
            String name = row.name().text() + (found.size() == 1 ? "" : path);
            Curve curve;
            try {
                curve = RichCurves.of(structure);
            } catch (CantripException e) {
                throw row.name().mistake("The curve " + Names.quote(name) + " cannot be read. " + e.sentence());
            }
            add(name, curve, row.name(), curves);
        });
    }

    /** A bad header cell is one mistake, not one for each row. */
    private static void checkHeader(Sheet sheet) {
        Cell corner = sheet.columns().get(0);
        List<Cell> xs = sheet.columns().stream().skip(1).toList();
        if (xs.stream().noneMatch(Numerals::looksLikeNumber)
                && sheet.rows().get().findAny().isPresent()
                && sheet.rows().get().map(Row::name).allMatch(Numerals::looksLikeNumber)) {
            throw corner.mistake("The x values run down the first column. A curve table has them across the first row,"
                    + " with a curve in each row below it: transpose the table.");
        }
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
}

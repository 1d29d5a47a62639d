package dev.cantrip.data.sheet;

import dev.cantrip.data.sheet.Sheet.Field;
import dev.cantrip.data.sheet.Sheet.Row;
import dev.cantrip.data.text.Cell;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Refuses the row of totals that a spreadsheet keeps under a table, which would otherwise be read as data. */
final class TotalRow {
    private TotalRow() {}

    /** The sum of a column's other rows, as far as their digits show it. */
    private static final class Sum {
        BigDecimal value = BigDecimal.ZERO;
        int terms;

        /** Each fraction may have been rounded for display, by half of its last place. */
        boolean isShownBy(BigDecimal total) {
            int places = Math.max(value.scale(), total.scale());
            BigDecimal slack = places <= 0 ? BigDecimal.ZERO : BigDecimal.valueOf(5L * (terms + 1), places + 1);
            return value.signum() != 0 && value.subtract(total).abs().compareTo(slack) <= 0;
        }
    }

    /** @param above how many rows come before the last */
    static void refuse(Sheet sheet, Row last, long above) {
        if (!Spreadsheets.isTotal(last.name())) {
            return;
        }
        Map<String, Sum> sums = new HashMap<>();
        sheet.rows().get().limit(above).flatMap(row -> row.fields().stream()).forEach(field -> {
            Sum sum = sums.computeIfAbsent(field.column().text(), column -> new Sum());
            sum.value = sum.value.add(numberIn(field.value(), sheet));
            sum.terms++;
        });
        List<Field> numbers = last.fields().stream()
                .filter(field -> numberIn(field.value(), sheet).signum() != 0)
                .toList();
        List<Field> totals = numbers.stream()
                .filter(field -> isTotal(field, sums.getOrDefault(field.column().text(), new Sum()), sheet))
                .toList();
        // A longer label may be a name, such as "Total Eclipse", with one cell that is a sum by chance.
        boolean mayBeAName = last.name().text().contains(" ") && 2 * totals.size() <= numbers.size();
        if (!totals.isEmpty() && !mayBeAName) {
            throw last.name()
                    .mistake("The last row, " + last.name().quoted() + ", is a total: its "
                            + totals.get(0).value().quoted() + " is the sum of the rows above it."
                            + " Delete it, or give it another name if it is data.");
        }
    }

    /** A spreadsheet's automatic sum takes in the header too, if that is a number, as a curve table's is. */
    private static boolean isTotal(Field field, Sum sum, Sheet sheet) {
        BigDecimal total = numberIn(field.value(), sheet);
        return sum.isShownBy(total) || sum.isShownBy(total.subtract(numberIn(field.column(), sheet)));
    }

    /** Zero for text. Fifteen digits are all that a spreadsheet keeps. */
    private static BigDecimal numberIn(Cell cell, Sheet sheet) {
        double number = sheet.numerals().parseIfClear(cell).orElse(0);
        return Double.isFinite(number)
                ? new BigDecimal(number, new MathContext(15)).stripTrailingZeros()
                : BigDecimal.ZERO;
    }
}

package dev.cantrip.data.sheet;

import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Cell.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The type of one column of a data table. In CSV it holds numbers or booleans only if every cell does, so that a code
 * such as {@code 1E5} is not changed by what it happens to look like. In JSON each value has its own type.
 */
public final class Column {
    /** A leading zero, or more digits than a double keeps. */
    private static final Pattern CODE = Pattern.compile("[+−-]?(?:0\\d.*+|\\d{16,}+)");

    /** A cell, and the name of its row. */
    public record Entry(Cell row, Cell cell) {}

    private final Cell header;
    private final Numerals own;

    /** For each way of writing a number that only the rest of the file can confirm, the first cell that uses it. */
    private final List<Entry> doubtful = new ArrayList<>();

    private @Nullable Entry firstNumber;
    private @Nullable Entry firstBoolean;
    private @Nullable Entry firstText;
    private boolean surelyBoolean;

    public Column(Cell header, Numerals blank) {
        this.header = header;
        own = blank;
    }

    public Cell header() {
        return header;
    }

    /** Give it every cell before {@link #teach}. */
    public void add(Cell row, Cell cell) {
        if (cell.isEmpty()) {
            return;
        }
        if (cell.kind() == Kind.UNTYPED) {
            Spreadsheets.refuseFailedFormula(cell);
        }
        var entry = new Entry(row, cell);
        if (isNumber(cell)) {
            firstNumber = firstNumber == null ? entry : firstNumber;
            own.learnFrom(cell);
            if (Numerals.mayBeText(cell)
                    && doubtful.stream().noneMatch(seen -> hasComma(seen.cell) == hasComma(cell))) {
                doubtful.add(entry);
            }
        } else if (isBoolean(cell)) {
            firstBoolean = firstBoolean == null ? entry : firstBoolean;
            surelyBoolean |= Spreadsheets.isSurelyBoolean(cell);
        } else if (firstText == null) {
            firstText = entry;
        }
    }

    private static boolean hasComma(Cell cell) {
        return cell.text().contains(",");
    }

    private static boolean isNumber(Cell cell) {
        return cell.kind() != Kind.STRING
                && Numerals.looksLikeNumber(cell)
                && (cell.kind() == Kind.NUMBER || !CODE.matcher(cell.text()).matches())
                && !Numerals.overflows(cell);
    }

    private static boolean isBoolean(Cell cell) {
        return cell.kind() != Kind.STRING && Spreadsheets.isBoolean(cell);
    }

    /** Only a column of numbers shows how the file writes them: a list such as {@code 1,2} has no decimal comma. */
    public void teach(Numerals file) {
        if (cause().isEmpty()) {
            file.learnFrom(own);
        }
    }

    /** Call it once every column has taught those numerals. */
    public void settle(Numerals file) {
        doubtful.stream()
                .filter(entry -> firstText == null && file.isText(entry.cell))
                .findFirst()
                .ifPresent(entry -> firstText = entry);
    }

    /** The cell that makes it a column of text, if it is one. */
    public Optional<Entry> cause() {
        boolean oddBoolean = firstBoolean != null && (firstNumber != null || !surelyBoolean);
        return Optional.ofNullable(firstText == null && oddBoolean ? firstBoolean : firstText);
    }

    public boolean hasNumbers() {
        return firstNumber != null;
    }

    /** Null for an empty cell, except among texts. */
    public @Nullable Object valueOf(Cell cell, Numerals file) {
        if (cell.isEmpty()) {
            boolean onlyEmptyStrings = cell.kind() == Kind.STRING && firstNumber == null && firstBoolean == null;
            return cause().isPresent() || onlyEmptyStrings ? "" : null;
        }
        boolean typedByColumn = cell.kind() == Kind.UNTYPED || cell.kind() == Kind.NUMBER;
        boolean text = typedByColumn ? cause().isPresent() : !isNumber(cell) && !isBoolean(cell);
        if (text) {
            return cell.text();
        }
        if (isBoolean(cell)) {
            return Spreadsheets.isTrue(cell);
        }
        return file.number(cell, "A cell of the column " + header.quoted());
    }
}

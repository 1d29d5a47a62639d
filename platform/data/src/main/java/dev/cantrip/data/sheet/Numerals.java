package dev.cantrip.data.sheet;

import dev.cantrip.data.text.Cell;
import dev.cantrip.error.CantripException;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * How one file writes its numbers. Most say by themselves whether a comma or a point marks the decimals. For one such
 * as {@code 1,250}, the file's other numbers decide, then its separator; if those disagree, it is refused.
 */
public final class Numerals {
    private static final String EXPONENT = "(?:[eE][+-]?\\d++)?";
    private static final Pattern PLAIN = Pattern.compile("[+-]?(?:\\d++\\.?|\\d*+[.,]\\d++)" + EXPONENT);
    private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED_BY_COMMAS = grouped(",", "(?:\\.\\d++)?");
    private static final Pattern GROUPED_BY_POINTS = grouped("\\.", "(?:,\\d++)?");
    private static final Pattern GROUPED_BY_SPACES = grouped("[\\h'’]", "(?:[.,]\\d++)?");

    private final char separator;
    private boolean points;
    private boolean commas;

    /** @param separator what lies between cells */
    Numerals(char separator) {
        this.separator = separator;
    }

    /** Give it every cell of the table before reading any. */
    void learnFrom(Cell cell) {
        String text = cell.text();
        boolean point = text.indexOf('.') >= 0;
        boolean comma = text.indexOf(',') >= 0;
        if (((point && !points) || (comma && !commas)) && matches(PLAIN, text) && !matches(AMBIGUOUS, text)) {
            points |= point;
            commas |= comma;
        }
    }

    void learnFrom(Numerals other) {
        points |= other.points;
        commas |= other.commas;
    }

    /** For the same file, having learnt nothing. */
    public Numerals blank() {
        return new Numerals(separator);
    }

    static Numerals withDecimalPoints() {
        var numerals = new Numerals(',');
        numerals.points = true;
        return numerals;
    }

    private static Pattern grouped(String mark, String decimals) {
        return Pattern.compile("[+-]?[1-9]\\d{0,2}(?:" + mark + "\\d{3})++" + decimals);
    }

    public static boolean isPlain(Cell cell) {
        return matches(PLAIN, cell.text());
    }

    /** Throws unless the cell is a number, with a sentence that calls it {@code what}. */
    public double number(Cell cell, String what) {
        OptionalDouble number = parse(cell);
        if (number.isEmpty()) {
            throw cell.mistake(what + " must be a number, "
                    + (cell.isEmpty() ? "but it is empty" : "not " + cell.quoted()) + "." + adviceOnFormat(cell));
        }
        if (!Double.isFinite(number.getAsDouble())) {
            throw cell.mistake(what + " is too large for a number: " + cell.quoted() + ".");
        }
        return number.getAsDouble();
    }

    /** A sentence for a cell such as {@code 5%} or {@code $6.00}, and otherwise nothing. A CSV file has only what was shown. */
    public static String adviceOnFormat(Cell cell) {
        return cell.text().matches("(?=.*[%\\p{Sc}])(?=.*\\d)[-−(),.\\d\\h%\\p{Sc}]+")
                ? " Format such cells as plain numbers before saving, or import the .xlsx workbook itself."
                : "";
    }

    /** In some file's way of writing numbers. */
    public static boolean looksLikeNumber(Cell cell) {
        String text = cell.text().replace('−', '-');
        return matches(PLAIN, text)
                || matches(GROUPED_BY_COMMAS, text)
                || matches(GROUPED_BY_POINTS, text)
                || matches(GROUPED_BY_SPACES, text);
    }

    static boolean overflows(Cell cell) {
        return isPlain(cell) && Double.isInfinite(Double.parseDouble(cell.text().replace(',', '.')));
    }

    /** Whether {@link #isText} could hold in some file. */
    static boolean mayBeText(Cell cell) {
        return withDecimalPoints().isText(cell);
    }

    /** Among numbers with decimal points, {@code 1,2} is a list and {@code 1.200.300} is a version. */
    boolean isText(Cell cell) {
        String text = cell.text().replace('−', '-');
        if (matches(AMBIGUOUS, text)) {
            return false;
        }
        return text.contains(",")
                ? points && separator == ',' && isPlain(cell)
                : matches(GROUPED_BY_POINTS, text) && parse(cell).isEmpty();
    }

    /** Empty for a number that is ambiguous, too. */
    public OptionalDouble parseIfClear(Cell cell) {
        try {
            return parse(cell);
        } catch (CantripException ambiguous) {
            return OptionalDouble.empty();
        }
    }

    private OptionalDouble parse(Cell cell) {
        String text = cell.text().replace('−', '-');
        String digits;
        if (cell.kind() == Cell.Kind.NUMBER) {
            digits = text;
        } else if (matches(AMBIGUOUS, text)) {
            digits = settle(text, cell);
        } else if (matches(PLAIN, text)) {
            digits = text;
        } else if (matches(GROUPED_BY_COMMAS, text)) {
            digits = text.replace(",", "");
        } else if (matches(GROUPED_BY_POINTS, text) && (text.contains(",") || (commas && !points))) {
            digits = text.replace(".", "");
        } else if (matches(GROUPED_BY_SPACES, text)) {
            digits = text.replaceAll("[\\h'’]", "");
        } else {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(Double.parseDouble(digits.replace(',', '.')));
    }

    private String settle(String text, Cell cell) {
        boolean comma = text.contains(",");
        boolean shown = comma ? commas : points;
        boolean otherShown = comma ? points : commas;
        boolean usual = comma == (separator == ';');
        if (shown == otherShown ? usual : shown) {
            return text;
        }
        String whole = text.replaceAll("[.,]", "");
        if (comma && separator == ',' && points && !commas) {
            return whole;
        }
        throw cell.mistake(cell.quoted() + " is ambiguous: its " + (comma ? "comma" : "point")
                + " could mark decimals or thousands. Write " + text + "0 or " + whole + ".");
    }

    private static boolean matches(Pattern pattern, String text) {
        return pattern.matcher(text).matches();
    }
}

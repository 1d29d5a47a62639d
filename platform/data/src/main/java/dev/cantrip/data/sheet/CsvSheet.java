package dev.cantrip.data.sheet;

import dev.cantrip.data.sheet.Sheet.Field;
import dev.cantrip.data.sheet.Sheet.HeaderTest;
import dev.cantrip.data.sheet.Sheet.Row;
import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Mistakes;
import dev.cantrip.data.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Finds the table in a CSV file, among the titles, footers, empty rows and padding that spreadsheets add. */
public final class CsvSheet {
    /** As many as a spreadsheet has. */
    private static final int MOST_COLUMNS = 16_384;

    /** Short rows under a wide header could otherwise stand for far more cells than the file has bytes. */
    private static final int MOST_CELLS = 32_000_000;

    private static final int MOST_TITLES = 20;

    private final Text file;
    private final char separator;

    private CsvSheet(Text file) {
        this.file = file;
        separator = file.isSheet() ? ',' : Separator.of(file.content);
    }

    public static Sheet read(Text file, HeaderTest isHeader) {
        return new CsvSheet(file).sheet(isHeader);
    }

    private Sheet sheet(HeaderTest isHeader) {
        checkWidth();
        if (lines().findAny().isEmpty()) {
            throw file.mistake(file.isSheet() ? "The sheet is empty." : "The file is empty.");
        }
        long titles = headerIndex(isHeader);
        List<Cell> header = lines().skip(titles).findFirst().orElseThrow();
        if (header.size() == 1 && !isHeader.test(header, header)) {
            throw header.get(0)
                    .mistake("The table has only one column."
                            + (file.isSheet()
                                    ? " If it is on another sheet, name that with the option sheet."
                                    : " Separate its cells with commas, semicolons or tabs."));
        }
        int names = nameColumn(header, lines().skip(titles));
        var mistakes = new Mistakes();
        var numerals = new Numerals(separator);
        header.forEach(numerals::learnFrom);
        mistakes.tryEach(header.stream(), Spreadsheets::refuseFailedFormula);
        long[] cells = {0};
        long rows = rowsAboveFooter(header, names, titles);
        Supplier<Stream<List<Cell>>> body = () -> lines().skip(titles + 1).limit(rows);
        mistakes.tryEach(body.get(), line -> {
            line.forEach(numerals::learnFrom);
            cells[0] += header.size();
            if (cells[0] <= MOST_CELLS) {
                Spreadsheets.refuseFailedFormula(row(line, header, names).name());
            }
        });
        mistakes.throwIfAny();
        if (cells[0] > MOST_CELLS) {
            throw file.mistake("The table has more than the limit of " + MOST_CELLS + " cells, counting empty ones.");
        }
        List<Cell> columns = Stream.concat(Stream.of(names), fieldColumns(header, names).stream())
                .map(header::get)
                .toList();
        return new Sheet(file, columns, () -> body.get().map(line -> row(line, header, names)), numerals, true);
    }

    private long rowsAboveFooter(List<Cell> header, int names, long titles) {
        var footer = new Footer(header.size(), header.get(names).is(Sheet.TAG));
        lines().skip(titles + 1)
                .forEach(line -> footer.add(new Footer.Line(line, widthOf(line) > line.size(), followsEmptyRow(line))));
        return footer.rowsAbove();
    }

    /** Counting the empty cells at its end. */
    private int widthOf(List<Cell> line) {
        int width = line.size();
        int end = endOfCell(line.get(width - 1).offset());
        for (; end < file.content.length() && file.content.charAt(end) == separator; end = endOfCell(end + 1)) {
            width++;
        }
        return width;
    }

    /** A spreadsheet pads its empty rows as it pads the others, so a bare line does not set a padded one apart. */
    private boolean followsEmptyRow(List<Cell> line) {
        int end = line.get(0).offset() - 1;
        int at = end - 1;
        while (at >= 0 && file.content.charAt(at) != '\n') {
            char c = file.content.charAt(at--);
            if (c != separator && c != '"' && !isPadding(c)) {
                return false;
            }
        }
        return at < end - 1 || widthOf(line) == line.size();
    }

    /** Before the parser, which holds a whole record at once. */
    private void checkWidth() {
        String text = file.content;
        int columns = 0;
        for (int start = 0; start < text.length(); start = endOfCell(start) + 1) {
            columns = start == 0 || text.charAt(start - 1) == '\n' ? 1 : columns + 1;
            if (columns > MOST_COLUMNS) {
                throw file.mistake("This row has more than the limit of " + MOST_COLUMNS + " columns.", start);
            }
        }
    }

    /**
     * The records that hold anything, each up to its last cell that does. They are parsed anew for each use, since
     * keeping them would take thirty times the file's size.
     */
    private Stream<List<Cell>> lines() {
        return Stream.generate(new Records()::next).takeWhile(Objects::nonNull).filter(cells -> !cells.isEmpty());
    }

    private final class Records {
        private final Iterator<CSVRecord> records;
        private int next;

        Records() {
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(separator)
                    .setIgnoreSurroundingSpaces(true)
                    .get();
            try {
                records = CSVParser.parse(file.content, format).iterator();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** Null at the end of the file. */
        @Nullable
        List<Cell> next() {
            try {
                return records.hasNext() ? cells(records.next()) : null;
            } catch (UncheckedIOException e) {
                throw file.mistake(
                        "A quoted cell is not closed, or has text after its closing quote. Double any quote inside it.",
                        badCellFrom(pastEmptyLines(next)));
            }
        }

        private List<Cell> cells(CSVRecord record) {
            List<Cell> cells = new ArrayList<>(record.size());
            next = pastEmptyLines((int) record.getCharacterPosition());
            for (int i = 0; i < record.size(); i++) {
                String text = unpadded(record.get(i));
                boolean isNumber = file.isSheet() && !text.isEmpty() && file.content.charAt(next) != '"';
                cells.add(new Cell(text, file, next, isNumber ? Cell.Kind.NUMBER : Cell.Kind.UNTYPED));
                next = endOfCell(next) + 1;
            }
            while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
            return cells;
        }
    }

    private int pastEmptyLines(int start) {
        int at = start;
        while (file.content.startsWith("\n", at)) {
            at++;
        }
        return at;
    }

    /** {@link String#strip} leaves the no-break spaces that spreadsheets write. */
    private static String unpadded(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isPadding(text.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    private static boolean isPadding(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    /** The parser gives the position of a record, but not of its cells. */
    private int endOfCell(int start) {
        String text = file.content;
        int at = afterQuotes(start);
        while (at < text.length() && text.charAt(at) != separator && text.charAt(at) != '\n') {
            at++;
        }
        return at;
    }

    /** Past the cell's padding and its quoted part, if it has one; past the end of the file if that is not closed. */
    private int afterQuotes(int start) {
        String text = file.content;
        int at = start;
        while (at < text.length()
                && text.charAt(at) != separator
                && text.charAt(at) != '\n'
                && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        while (text.startsWith("\"", at)) {
            int closing = text.indexOf('"', at + 1);
            at = (closing < 0 ? text.length() : closing) + 1;
        }
        return at;
    }

    private int badCellFrom(int recordStart) {
        String text = file.content;
        for (int start = recordStart; start < text.length(); start = endOfCell(start) + 1) {
            int closed = afterQuotes(start);
            if (closed > text.length()
                    || (!text.substring(start, closed).isBlank()
                            && !text.substring(closed, endOfCell(start)).isBlank())) {
                return start;
            }
        }
        return recordStart;
    }

    /** Unreal's corner cell marks the header. Without one, titles are the rows that are narrower than the table. */
    private long headerIndex(HeaderTest isHeader) {
        List<List<Cell>> top = lines().limit(MOST_TITLES + 1).toList();
        OptionalInt corner = IntStream.range(0, top.size())
                .filter(i -> hasCorner(top.get(i)))
                .findFirst();
        if (corner.isPresent()) {
            return corner.getAsInt();
        }
        int usualWidth = lines()
                .filter(line -> line.size() > 1)
                .collect(Collectors.groupingBy(List::size, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(1);
        Predicate<List<Cell>> isFull = line -> line.size() >= usualWidth && (filled(line) > 1 || usualWidth <= 2);
        Optional<List<Cell>> full = lines().filter(isFull).findFirst();
        long above = full.isEmpty() ? 0 : lines().takeWhile(isFull.negate()).count();
        OptionalLong narrowHeader = LongStream.range(0, top.size())
                .filter(i -> (i < above || usualWidth == 1) && isHeader.test(top.get((int) i), full.orElse(top.get(0))))
                .findFirst();
        if (narrowHeader.isPresent()) {
            return narrowHeader.getAsLong();
        }
        if (above > 0 && above < top.size() && !file.isSheet()) {
            checkIsTitle(top.get((int) above - 1), top.subList((int) above, top.size()), isHeader);
        }
        return above;
    }

    /** Above rows of nothing but text, a typed title of several cells looks just like a header whose rows are too wide. */
    private void checkIsTitle(List<Cell> title, List<List<Cell>> table, HeaderTest isHeader) {
        List<Cell> header = table.get(0);
        boolean isSetApart = header.get(0).line() > title.get(title.size() - 1).line() + 1;
        boolean isClear = filled(title) < 2
                || widthOf(title) >= header.size()
                || (isSetApart && !hasName(title))
                || hasName(header)
                || isHeader.test(header, header)
                || table.stream()
                        .flatMap(List::stream)
                        .anyMatch(cell -> Numerals.looksLikeNumber(cell) || Spreadsheets.isBoolean(cell));
        if (!isClear) {
            throw title.get(0)
                    .mistake("This line has fewer cells than the next, so it could be a title or the header. If it is a"
                            + " title, write --- in the header's first cell. If it is the header, put quotes around"
                            + " each cell that holds the separator.");
        }
    }

    private static boolean hasName(List<Cell> line) {
        return line.stream().anyMatch(cell -> cell.is(Sheet.NAME));
    }

    private static boolean hasCorner(List<Cell> line) {
        return line.stream().dropWhile(Cell::isEmpty).limit(1).anyMatch(cell -> cell.is(Sheet.CORNER))
                && line.stream().anyMatch(cell -> !cell.isEmpty() && !cell.is(Sheet.CORNER));
    }

    private static long filled(List<Cell> line) {
        return line.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Under the corner cell, or else the first that is in use. */
    private static int nameColumn(List<Cell> header, Stream<List<Cell>> table) {
        return IntStream.range(0, header.size())
                .filter(i -> header.get(i).is(Sheet.CORNER))
                .findFirst()
                .orElseGet(() -> !header.get(0).isEmpty()
                        ? 0
                        : table.mapToInt(line -> (int)
                                        line.stream().takeWhile(Cell::isEmpty).count())
                                .min()
                                .orElse(0));
    }

    private static List<Integer> fieldColumns(List<Cell> header, int names) {
        return IntStream.range(0, header.size())
                .filter(i -> i != names && !header.get(i).isEmpty())
                .boxed()
                .toList();
    }

    private Row row(List<Cell> line, List<Cell> header, int names) {
        int end = endOfCell(line.get(line.size() - 1).offset());
        int width = widthOf(line);
        var empty = new Cell("", file, Math.min(end + 1, file.endOfLine(end)));
        var missing = new Cell("", file, file.endOfLine(end), Cell.Kind.MISSING);
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < Math.max(line.size(), header.size()); i++) {
            Cell cell = i < line.size() ? line.get(i) : i < width ? empty : missing;
            if (i != names && i < header.size() && !header.get(i).isEmpty()) {
                fields.add(new Field(header.get(i), cell));
            } else if (i != names && !cell.isEmpty()) {
                throw cell.mistake("The cell " + cell.quoted() + " has no column in the header, on line "
                        + header.get(0).line() + "."
                        + (i < header.size() || file.isSheet()
                                ? ""
                                : " Put quotes around a cell that holds the separator."));
            }
        }
        return new Row(new Field(header.get(names), names < line.size() ? line.get(names) : empty), fields);
    }
}

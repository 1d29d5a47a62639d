package dev.cantrip.data;

import dev.cantrip.data.Sheet.Field;
import dev.cantrip.data.Sheet.HeaderTest;
import dev.cantrip.data.Sheet.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Finds the table in a CSV file, among the titles, empty rows and padding that spreadsheets add. */
final class CsvSheet {
    private static final Pattern PADDING = Pattern.compile("^[\\h\\s]++|(?<![\\h\\s])[\\h\\s]++$");
    private static final int MOST_TITLES = 20;

    private final Text file;
    private final char separator;

    private CsvSheet(Text file) {
        this.file = file;
        separator = Separator.of(file.content);
    }

    static Sheet read(Text file, HeaderTest isHeader) {
        return new CsvSheet(file).sheet(isHeader);
    }

    private Sheet sheet(HeaderTest isHeader) {
        List<List<Cell>> lines = lines();
        if (lines.isEmpty()) {
            throw file.mistake("The file is empty.");
        }
        List<List<Cell>> table = lines.subList(headerIndex(lines, isHeader), lines.size());
        List<Cell> header = table.get(0);
        if (header.size() == 1 && !isHeader.test(header, header)) {
            throw header.get(0)
                    .mistake("The table has only one column. Separate its cells with commas, semicolons or tabs.");
        }
        int names = nameColumn(table);
        var mistakes = new Mistakes();
        Map<String, Cell> seen = new HashMap<>();
        mistakes.tryEach(fieldColumns(header, names), i -> Sheet.unique("The column ", header.get(i), seen));
        List<Row> rows = new ArrayList<>();
        mistakes.tryEach(table.subList(1, table.size()), line -> rows.add(row(line, header, names)));
        mistakes.throwIfAny();
        return new Sheet(header, rows, new Numerals(separator, table.stream().flatMap(List::stream)));
    }

    /** The records that hold anything, each up to its last cell that does. */
    private List<List<Cell>> lines() {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        List<List<Cell>> lines = new ArrayList<>();
        int next = 0;
        try (CSVParser parser = CSVParser.parse(file.content, format)) {
            for (CSVRecord record : parser) {
                List<Cell> cells = new ArrayList<>();
                next = (int) record.getCharacterPosition();
                for (String value : record) {
                    cells.add(new Cell(PADDING.matcher(value).replaceAll(""), file, next));
                    next = endOfCell(next) + 1;
                }
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                if (!cells.isEmpty()) {
                    lines.add(cells);
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw file.mistake(
                    "A quoted cell is not closed, or has text after its closing quote. Double any quote inside it.",
                    badCellFrom(next));
        }
        return lines;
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
    private static int headerIndex(List<List<Cell>> lines, HeaderTest isHeader) {
        int searched = Math.min(lines.size(), MOST_TITLES + 1);
        int usualWidth = lines.stream()
                .filter(line -> line.size() > 1)
                .collect(Collectors.groupingBy(List::size, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(1);
        int full = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).size() >= usualWidth && (filled(lines.get(i)) > 1 || usualWidth <= 2))
                .findFirst()
                .orElse(0);
        return IntStream.concat(
                        IntStream.range(0, searched).filter(i -> hasCorner(lines.get(i))),
                        IntStream.range(0, searched)
                                .filter(i ->
                                        (i < full || usualWidth == 1) && isHeader.test(lines.get(i), lines.get(full))))
                .findFirst()
                .orElse(full);
    }

    private static boolean hasCorner(List<Cell> line) {
        return line.stream().dropWhile(Cell::isEmpty).limit(1).anyMatch(cell -> cell.is(Sheet.CORNER))
                && line.stream().anyMatch(cell -> !cell.isEmpty() && !cell.is(Sheet.CORNER));
    }

    private static long filled(List<Cell> line) {
        return line.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** Under the corner cell, or else the first that is in use. */
    private static int nameColumn(List<List<Cell>> table) {
        List<Cell> header = table.get(0);
        return IntStream.range(0, header.size())
                .filter(i -> header.get(i).is(Sheet.CORNER))
                .findFirst()
                .orElseGet(() -> table.stream()
                        .mapToInt(line ->
                                (int) line.stream().takeWhile(Cell::isEmpty).count())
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
        var missing = new Cell("", file, Math.min(end + 1, file.endOfLine(end)));
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < Math.max(line.size(), header.size()); i++) {
            Cell cell = i < line.size() ? line.get(i) : missing;
            if (i != names && i < header.size() && !header.get(i).isEmpty()) {
                fields.add(new Field(header.get(i), cell));
            } else if (i != names && !cell.isEmpty()) {
                throw cell.mistake("The cell " + cell.quoted() + " has no column in the header, on line "
                        + header.get(0).line() + "."
                        + (i < header.size() ? "" : " Put quotes around a cell that holds the separator."));
            }
        }
        return new Row(new Field(header.get(names), names < line.size() ? line.get(names) : missing), fields);
    }
}

package dev.cantrip.data.workbook;

import dev.cantrip.data.text.CellAddresses;
import dev.cantrip.data.text.Text;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An {@code .xlsx} file. A sheet becomes comma-separated text, so that its table is found by the rules for CSV. */
public final class Workbook {
    /** One long string can be shared by any number of cells, so the unpacked size does not bound this. */
    private static final int MOST_CHARACTERS = 64 << 20;

    /** The serial number of the day after the last that a spreadsheet can show. */
    private static final int END_OF_DATES = 2_958_466;

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern LITERAL_IN_FORMAT = Pattern.compile("(?i)\"[^\"]*+\"|[\\\\_*].|\\[[^\\]]*+]|General");
    private static final Pattern DATE_IN_FORMAT = Pattern.compile("(?i)[ymdhs]");

    private final byte[] bytes;
    private final String name;
    private final PackageCheck check;

    /** A row's cells, joined, up to the last that holds anything. */
    private record Line(String text, int width) {}

    public Workbook(byte[] bytes, String name) {
        this.bytes = bytes;
        this.name = name;
        if (ReadableWorkbook.isOLE2Header(Arrays.copyOf(bytes, Long.BYTES))) {
            throw mistake("This workbook has a password, or is in the old .xls format."
                    + " Save it as .xlsx without a password, or as CSV.");
        }
        try {
            check = PackageCheck.run(bytes);
        } catch (IOException | XMLStreamException | RuntimeException e) {
            throw refusal(e);
        }
    }

    /** Those that are not hidden, in order. */
    public List<String> sheets() {
        return reading(book -> visible(book).map(Sheet::getName).toList());
    }

    /** With no name, the first sheet that is not hidden. */
    public Text sheet(@Nullable String wanted) {
        return reading(book -> {
            Sheet sheet = wanted == null
                    ? visible(book).findFirst().orElseThrow()
                    : book.getSheets()
                            .filter(each -> each.getName().strip().equalsIgnoreCase(wanted.strip()))
                            .findFirst()
                            .orElseThrow(() -> mistake("The workbook has no sheet " + Names.quote(wanted) + "."
                                    + Names.hint(
                                            wanted,
                                            book.getSheets().map(Sheet::getName).toList())));
            String shown = name + "[" + sheet.getName().replaceAll("\\p{Cc}", " ") + "]";
            try (Stream<Row> rows = sheet.openStream()) {
                return joined(lines(rows, shown), shown);
            } catch (IOException e) {
                throw refusal(e);
            }
        });
    }

    private static Stream<Sheet> visible(ReadableWorkbook book) {
        return book.getSheets().filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE);
    }

    private <T> T reading(Function<ReadableWorkbook, T> reader) {
        try (var book =
                new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(check.hasStyles(), false))) {
            return reader.apply(book);
        } catch (IOException | RuntimeException e) {
            throw refusal(e);
        }
    }

    /** The library answers a damaged file with exceptions of any class. */
    private CantripException refusal(Exception cause) {
        return cause instanceof CantripException known
                ? known.at(Origin.of(name, 0))
                : new CantripException(
                        "The workbook is damaged, or only partly saved. Save it again as .xlsx.",
                        Origin.of(name, 0),
                        cause);
    }

    private CantripException mistake(String sentence) {
        return new CantripException(sentence, Origin.of(name, 0));
    }

    /** By row number, without the empty ones. */
    private Map<Integer, Line> lines(Stream<Row> rows, String shown) {
        Map<Integer, Line> lines = new TreeMap<>();
        long size = 0;
        for (var each = rows.iterator(); each.hasNext(); ) {
            Row row = each.next();
            List<String> cells = new ArrayList<>();
            int width = 0;
            int number = 0;
            for (Cell cell : row) {
                String text = cell == null ? "" : written(cell, shown);
                cells.add(text);
                size = checked(size + text.length() + 1);
                if (cell != null && !text.isEmpty()) {
                    width = cells.size();
                    number = cell.getAddress().getRow() + 1;
                }
            }
            if (width > 0) {
                lines.put(number, new Line(String.join(",", cells.subList(0, width)), width));
            }
        }
        return lines;
    }

    private long checked(long size) {
        if (size > MOST_CHARACTERS) {
            throw mistake("The sheet holds more than the limit of " + (MOST_CHARACTERS >> 20)
                    + " MB of text, counting empty cells.");
        }
        return size;
    }

    /** Rows are padded to one width, and one empty row stands for each gap. */
    private Text joined(Map<Integer, Line> lines, String shown) {
        int width = lines.values().stream().mapToInt(Line::width).max().orElse(1);
        var text = new StringBuilder();
        var starts = new TreeMap<Integer, Integer>();
        int previous = 0;
        for (var line : lines.entrySet()) {
            if (line.getKey() > previous + 1) {
                text.append(",".repeat(width - 1)).append('\n');
            }
            previous = line.getKey();
            starts.put(text.length(), previous);
            text.append(line.getValue().text())
                    .append(",".repeat(width - line.getValue().width()));
            checked(text.append('\n').length());
        }
        return Text.ofSheet(text.toString(), shown, new CellAddresses(starts));
    }

    private String written(Cell cell, String shown) {
        Object value = cell.getValue();
        if (value == null
                && cell.getFormula() != null
                && check.hasNumericFormula(cell.getAddress().toString())) {
            throw new CantripException(
                    "The formula in cell " + cell.getAddress() + " has no stored value."
                            + " Open the workbook in Excel or LibreOffice, and save it.",
                    Origin.of(shown, cell.getAddress().getRow() + 1));
        }
        if (value instanceof BigDecimal stored) {
            double number = stored.doubleValue();
            return number >= 0 && number < END_OF_DATES && isDate(cell)
                    ? quoted(date(cell.asDate(), number))
                    : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return value instanceof Boolean flag ? quoted(flag ? "TRUE" : "FALSE") : quoted(cell.getText());
    }

    /** The formats that East Asian editions of Excel keep for dates have a number and no text. */
    private static boolean isDate(Cell cell) {
        String format = cell.getDataFormatString();
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        return format == null
                ? (id >= 27 && id <= 36) || (id >= 50 && id <= 58)
                : DATE_IN_FORMAT
                        .matcher(LITERAL_IN_FORMAT.matcher(format).replaceAll(""))
                        .find();
    }

    /** As text, so that a "1.5" which a spreadsheet took for the first of May is not read as 46143. */
    private static String date(LocalDateTime time, double days) {
        return (days < 1
                        ? time.toLocalTime()
                        : time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time)
                .toString();
    }

    private static String quoted(String stored) {
        String text = ESCAPE.matcher(stored)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        return text.isBlank() ? "" : '"' + text.replace("\"", "\"\"") + '"';
    }
}

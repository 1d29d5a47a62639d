package dev.cantrip.data;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.data.curves.CurveTable;
import dev.cantrip.data.sheet.CsvSheet;
import dev.cantrip.data.sheet.JsonSheet;
import dev.cantrip.data.sheet.Numerals;
import dev.cantrip.data.sheet.Sheet;
import dev.cantrip.data.sheet.Sheet.HeaderTest;
import dev.cantrip.data.sheet.Spreadsheets;
import dev.cantrip.data.tags.TagReader;
import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Mistakes;
import dev.cantrip.data.text.Text;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A tag file, a table or a folder from an Unreal project, as the editor or a spreadsheet saved it. Each method returns all
 * that the file holds, or throws a {@link CantripException} with the line and column of each mistake. None of them changes
 * a game. {@link #sheet}, {@link #key} and {@link #structures} give the same file, to be read in another way.
 */
public final class UnrealFile {
    /** In bytes, unless the caller gives another limit. */
    public static final long LARGEST = 64L << 20;

    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\[\\s*+[{\\]]|\\{\\s*+\")");

    private static final String BASE_VALUE = "BaseValue";

    private final Contents contents;
    private final @Nullable String sheet;
    private final @Nullable String key;
    private final boolean structures;

    private UnrealFile(Contents contents, @Nullable String sheet, @Nullable String key, boolean structures) {
        this.contents = contents;
        this.sheet = sheet;
        this.key = key;
        this.structures = structures;
    }

    /** Reads text by its byte-order mark; else as UTF-8, if it is valid as that; else as Windows-1252. */
    public static UnrealFile read(Path file) {
        return read(file, file.toString(), LARGEST);
    }

    public static UnrealFile read(Path file, Charset encoding) {
        return read(file, file.toString(), LARGEST, encoding);
    }

    /** Mistakes and explanations call the file by that name. */
    public static UnrealFile read(Path file, String name, long mostBytes) {
        return read(file, name, mostBytes, null);
    }

    /** With a null encoding, one is chosen as in {@link #read(Path)}. */
    public static UnrealFile read(Path file, String name, long mostBytes, @Nullable Charset encoding) {
        return new UnrealFile(Contents.read(file, name, mostBytes, encoding), null, null, false);
    }

    /** Changes when a table in the file does. */
    @Internal
    public int checksum() {
        return contents.checksum();
    }

    /** The names of a workbook's sheets, less the hidden ones. Any other file has none. */
    public List<String> sheets() {
        return contents instanceof Contents.Book book ? book.workbook().sheets() : List.of();
    }

    /** That sheet of a workbook, in place of the first. */
    public UnrealFile sheet(String name) {
        if (!(contents instanceof Contents.Book)) {
            throw contents.mistake("This is not a workbook, so it has no sheet " + Names.quote(name) + ".");
        }
        return new UnrealFile(contents, name, key, structures);
    }

    /** With its rows named by that column, in place of the first one or of JSON's {@code Name}. */
    public UnrealFile key(String column) {
        return new UnrealFile(contents, sheet, column, structures);
    }

    /** With a data table's structured cells as tags, curves, lists and maps, in place of their text. */
    public UnrealFile structures() {
        return new UnrealFile(contents, sheet, key, true);
    }

    /**
     * From a settings file such as {@code DefaultGameplayTags.ini}, a table with a {@code Tag} column, C++, or a folder of
     * C++ and settings files.
     */
    public TagFile tags() {
        var reader = new TagReader();
        if (contents instanceof Contents.Folder folder) {
            folder.readTags(reader);
        } else if (contents instanceof Contents.Code code) {
            reader.readCode(code.text());
        } else if (contents instanceof Contents.Plain plain && TagReader.isSettings(plain.text())) {
            reader.readSettings(plain.text());
        } else {
            reader.read(table(Sheet.naming(Sheet.TAG)));
        }
        boolean searched = contents instanceof Contents.Folder || contents instanceof Contents.Code;
        return searched && reader.isEmpty()
                ? new TagFile(reader.list(), List.of(contents.name() + "  No tag is defined here."))
                : new TagFile(reader.list(), reader.skipped());
    }

    /** A table's curves by name. The interpolation is for rows of plain numbers, since only a rich curve has its own. */
    public Map<String, Curve> curves(Curve.Interpolation interpolation) {
        return CurveTable.read(table(CurveTable.HEADER), interpolation);
    }

    /** An attribute metadata table's base values. Like Unreal, it ignores the minimum and the maximum. */
    public Map<Attribute, Double> attributes() {
        Sheet table = table(Sheet.naming(BASE_VALUE)).require(BASE_VALUE);
        Map<Attribute, Double> values = new LinkedHashMap<>();
        table.eachRow(
                new Mistakes(),
                row -> values.put(
                        row.name().as(Attribute::of),
                        table.numerals()
                                .number(
                                        row.get(BASE_VALUE),
                                        "The BaseValue of " + row.name().quoted())));
        return Collections.unmodifiableMap(values);
    }

    /** Any other table. */
    public DataTable dataTable() {
        return new DataTable(table(UnrealFile::isTableHeader), structures);
    }

    /** The {@link DataTable#rows rows} of {@link #dataTable}. */
    public Map<String, Map<String, Object>> table() {
        return dataTable().rows();
    }

    /** The rows of a table in which no column names them, in order. Each has every column. */
    public List<Map<String, Object>> list() {
        return List.copyOf(dataList().rows().values());
    }

    /** {@link #list}, with each row named by its index. */
    @Internal
    public DataTable dataList() {
        return new DataTable(table(UnrealFile::isTableHeader).unnamed(), structures);
    }

    /** For a folder, what is in it that a change to would change {@link #tags}. */
    @Internal
    public List<Path> parts() {
        return contents instanceof Contents.Folder folder ? folder.parts() : List.of();
    }

    /** A row that holds a value is no header, so the narrower one above it is. */
    private static boolean isTableHeader(List<Cell> narrow, List<Cell> full) {
        return narrow.stream().filter(cell -> !cell.isEmpty()).count() > 1
                && full.stream().anyMatch(cell -> Numerals.isPlain(cell) || Spreadsheets.isBoolean(cell));
    }

    private Sheet table(HeaderTest isHeader) {
        Text text = contents.table(sheet);
        boolean isJson = !text.isSheet()
                && (text.endsWith(".json") || JSON.matcher(text.content).lookingAt());
        HeaderTest named = key == null ? isHeader : Sheet.naming(key);
        Sheet table = isJson
                ? JsonSheet.read(text)
                : CsvSheet.read(text, (narrow, full) -> isHeader.test(narrow, full) || named.test(narrow, full));
        return key == null ? table : table.namedBy(key);
    }
}

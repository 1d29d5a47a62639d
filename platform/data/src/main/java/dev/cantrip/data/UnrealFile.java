package dev.cantrip.data;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.data.Sheet.HeaderTest;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A tag file or a table from an Unreal project, as the editor or a spreadsheet saved it. Each method returns all that the
 * file holds, or throws a {@link CantripException} with the line and column of each mistake. None of them changes a game.
 */
public final class UnrealFile {
    /** In bytes, unless the caller gives another limit. */
    public static final long LARGEST = 64L << 20;

    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\[\\s*+[{\\]]|\\{\\s*+\")");
    private static final Pattern SETTINGS = Pattern.compile("(?im)^\\h*+(?:\\[/Script/|[-+.!]?GameplayTag\\w++\\h*+=)");

    private final Text text;

    private UnrealFile(Text text) {
        this.text = text;
    }

    /** Reads it by its byte-order mark; else as UTF-8, if it is valid as that; else as Windows-1252. */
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
        try {
            if (!Files.isRegularFile(file)) {
                throw new IOException(Files.exists(file) ? "it is not a file" : "there is no such file");
            }
            if (Files.size(file) > mostBytes) {
                String limit = mostBytes % (1 << 20) == 0 ? (mostBytes >> 20) + " MB" : mostBytes + " bytes";
                throw new IOException("it is larger than the limit of " + limit);
            }
            return new UnrealFile(
                    Text.of(encoding == null ? TextFile.read(file) : TextFile.read(file, encoding), name));
        } catch (IOException e) {
            throw new CantripException(
                    "Cannot read " + Names.quote(name) + ": " + e.getMessage() + ".", Origin.UNKNOWN, e);
        }
    }

    /** From a settings file such as {@code DefaultGameplayTags.ini}, or a table with a {@code Tag} column. */
    public TagFile tags() {
        return isSettings() ? TagReader.readSettings(text) : TagReader.read(sheet(Sheet.naming(TagReader.TAG)));
    }

    /** A curve table's rows by name. The file does not say how to interpolate. */
    public Map<String, Curve> curves(Curve.Interpolation interpolation) {
        return Tables.curves(sheet(Tables.CURVE_HEADER), interpolation);
    }

    /** An attribute metadata table's base values. Like Unreal, it ignores the minimum and the maximum. */
    public Map<Attribute, Double> attributes() {
        return Tables.attributes(sheet(Sheet.naming(Tables.BASE_VALUE)));
    }

    /** Any other table. */
    public DataTable dataTable() {
        return new DataTable(sheet(Tables.TABLE_HEADER), text.name);
    }

    /** The {@link DataTable#rows rows} of {@link #dataTable}. */
    public Map<String, Map<String, Object>> table() {
        return dataTable().rows();
    }

    private Sheet sheet(HeaderTest isHeader) {
        if (isSettings()) {
            throw text.mistake("This is a settings file, not a table. Only tags can be imported from it.");
        }
        return endsWith(".json") || JSON.matcher(text.content).lookingAt()
                ? JsonSheet.read(text)
                : CsvSheet.read(text, isHeader);
    }

    private boolean isSettings() {
        return endsWith(".ini") || SETTINGS.matcher(text.content).find();
    }

    private boolean endsWith(String extension) {
        return text.name.toLowerCase(Locale.ROOT).endsWith(extension);
    }
}

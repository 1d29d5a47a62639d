package dev.cantrip.repl.unreal;

import dev.cantrip.attribute.Curve;
import dev.cantrip.data.UnrealFile;
import dev.cantrip.error.CantripException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds out how a file, or one sheet of a workbook, is to be imported, by trying the readers on it. */
final class ImportChooser {
    private static final Set<String> TAG_COLUMNS = Set.of("name", "---", "tag", "devcomment", "categorytext");

    private static final Set<String> ATTRIBUTE_COLUMNS =
            Set.of("basevalue", "minvalue", "maxvalue", "derivedattributeinfo", "bcanstack", "canstack");

    private final UnrealFile file;
    private final String path;
    private final String title;
    private final List<String> options;

    ImportChooser(UnrealFile file, String path, String title, List<String> options) {
        this.file = file;
        this.path = path;
        this.title = title;
        this.options = options;
    }

    /** Throws the mistake of the reader that suits its columns. */
    Import choose() {
        List<Map<String, Object>> rows = file.list();
        List<String> columns = rows.stream()
                .flatMap(row -> row.keySet().stream())
                .map(column -> column.replaceAll("[ _]", "").toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
        if (columns.contains("tag") && TAG_COLUMNS.containsAll(columns)) {
            return new Import(
                    "importTags",
                    path,
                    options,
                    "",
                    count(file.tags().list().tags().size(), "tag"));
        }
        if (columns.size() > 1 && columns.stream().skip(1).allMatch(column -> column.matches("[-+.,\\d]+"))) {
            return found("importCurves", file.curves(Curve.Interpolation.LINEAR).size(), "curve");
        }
        return attempt(() -> found("importAttributes", file.attributes().size(), "attribute"))
                .filter(unused -> columns.contains("basevalue")
                        && ATTRIBUTE_COLUMNS.containsAll(columns.subList(1, columns.size())))
                .or(() -> attempt(
                        () -> found("importTable", file.structures().table().size(), "row", "structures: true")))
                .or(() -> attempt(() -> found("importTable", file.table().size(), "row")))
                .or(() -> attempt(() ->
                        found("importTable", file.structures().list().size(), "row", "key: false", "structures: true")))
                .orElseGet(() -> found("importTable", rows.size(), "row", "key: false"));
    }

    private static Optional<Import> attempt(Supplier<Import> reading) {
        try {
            return Optional.of(reading.get());
        } catch (CantripException unsuited) {
            return Optional.empty();
        }
    }

    private Import found(String function, int number, String noun, String... more) {
        return new Import(
                function, path, Stream.concat(options.stream(), Stream.of(more)).toList(), title, count(number, noun));
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}

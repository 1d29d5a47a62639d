package dev.cantrip.script.failure;

import dev.cantrip.data.DataTable;
import dev.cantrip.data.DataTable.TextColumn;
import dev.cantrip.error.Names;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * Finds the table that a string came from, when it turns up where a number belongs. One bad cell makes its whole column
 * text, so the mistake is seldom in the row that was being used.
 */
public final class ImportedText {
    /** By file, so that importing a file again keeps no more. */
    private final Map<String, DataTable> tables = new LinkedHashMap<>();

    public void add(DataTable table) {
        if (!table.textColumns().isEmpty()) {
            tables.put(table.file(), table);
        }
    }

    /**
     * A sentence to add to the mistake, or nothing. Adding a number to a cell joins the two, so a text that only starts or
     * ends with a cell counts too.
     *
     * @param subject what needed the number. A column that it names comes first
     */
    public String whyNotANumber(String text, String subject) {
        return find(subject, (column, cell) -> cell.equals(text))
                .or(() -> find(
                        subject,
                        (column, cell) -> column.hasNumbers()
                                && !cell.isEmpty()
                                && text.matches("[-+.\\d].*")
                                && (text.startsWith(cell) || text.endsWith(cell))))
                .orElse("");
    }

    /** The same for a sentence about an unknown name, since some places take either a number or a name. */
    String whyAName(String name, String sentence) {
        return find(sentence, (column, cell) -> cell.matches("[-+.]?\\d.*") && cell.equals(name))
                .orElse("");
    }

    private Optional<String> find(String subject, BiPredicate<TextColumn, String> matches) {
        return tables.values().stream()
                .flatMap(table -> table.textColumns().stream()
                        .filter(column -> table.rows().values().stream()
                                .anyMatch(row ->
                                        row.get(column.name()) instanceof String cell && matches.test(column, cell))))
                .min(Comparator.comparing((TextColumn column) -> !subject.contains(Names.quote(column.name())))
                        .thenComparing(column -> !column.hasNumbers()))
                .map(column -> " " + column.why());
    }
}

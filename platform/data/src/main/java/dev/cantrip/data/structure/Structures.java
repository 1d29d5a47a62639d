package dev.cantrip.data.structure;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.cantrip.data.sheet.JsonSheet;
import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.JsonFault;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a cell with a nested value means. It means the same in Unreal's exported text as in JSON. */
public final class Structures {
    private static final Pattern SURELY_EXPORTED =
            Pattern.compile("\\(\\s*+(?:\\(|[\\p{L}_][\\p{L}\\p{N}_\\[\\]]*+\\s*+=)");

    /** What the editor appends to the fields of a Blueprint's structure. */
    private static final Pattern GENERATED_SUFFIX = Pattern.compile("(?<=.)_\\d++_\\p{XDigit}{32}$");

    private final Cell cell;
    private final UnaryOperator<Object> refine;

    private Structures(Cell cell, UnaryOperator<Object> refine) {
        this.cell = cell;
        this.refine = refine;
    }

    /** Can it be nothing but a structure? {@code (Fire,Ice)} could also be a remark. */
    public static boolean isSurely(Cell cell) {
        return isJson(cell)
                || SURELY_EXPORTED.matcher(cell.text()).lookingAt()
                || ExportedText.LOCALIZED.matcher(cell.text()).lookingAt();
    }

    public static boolean isBracketed(String text) {
        return text.startsWith("(") && text.endsWith(")");
    }

    private static boolean isJson(Cell cell) {
        return cell.kind() == Cell.Kind.LITERAL
                && (cell.text().startsWith("{") || cell.text().startsWith("["));
    }

    /**
     * A {@link Tag}, a string, or a list or a map of those, doubles and booleans. Null for a tag that is not set.
     *
     * @param refine may put something else in the place of each map, from the outside in
     */
    public static @Nullable Object valueOf(Cell cell, UnaryOperator<Object> refine) {
        return new Structures(cell, refine).meaning(parse(cell));
    }

    /** As written: maps, lists, doubles, booleans, strings and JSON's nulls. */
    public static Object parse(Cell cell) {
        if (!isJson(cell)) {
            return ExportedText.parse(cell.text(), cell);
        }
        try (JsonParser json = JsonSheet.FACTORY.createParser(cell.text())) {
            json.nextToken();
            return Objects.requireNonNull(fromJson(json, cell));
        } catch (JsonProcessingException e) {
            throw cell.mistake("The file is not valid JSON: " + JsonFault.describe(e) + ".");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static @Nullable Object fromJson(JsonParser json, Cell cell) throws IOException {
        switch (json.currentToken()) {
            case START_OBJECT -> {
                Map<String, @Nullable Object> fields = new LinkedHashMap<>();
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    json.nextToken();
                    if (fields.put(name, fromJson(json, cell)) != null) {
                        throw cell.mistake("This structure has the field " + Names.quote(name) + " twice.");
                    }
                }
                return fields;
            }
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    items.add(fromJson(json, cell));
                }
                return items;
            }
            case VALUE_NULL -> {
                return null;
            }
            case VALUE_TRUE, VALUE_FALSE -> {
                return json.getBooleanValue();
            }
            case VALUE_STRING -> {
                String text = json.getText();
                boolean exported = ExportedText.LOCALIZED.matcher(text).lookingAt();
                return exported ? ExportedText.parse(text, cell) : text;
            }
            default -> {
                return Double.isFinite(json.getDoubleValue()) ? json.getDoubleValue() : json.getText();
            }
        }
    }

    private @Nullable Object meaning(@Nullable Object written) {
        Object value = written instanceof Map ? refine.apply(written) : written;
        if (value instanceof List<?> items) {
            // A structure whose fields all have their defaults is written as ().
            boolean ofStructures = items.stream().anyMatch(Map.class::isInstance);
            List<@Nullable Object> meant = new ArrayList<>();
            for (Object item : items) {
                meant.add(ofStructures && List.of().equals(item) ? Map.of() : meaning(item));
            }
            return Collections.unmodifiableList(meant);
        }
        if (!(value instanceof Map<?, ?> fields)) {
            return value;
        }
        if (fields.size() == 1 && field(fields, "TagName") instanceof String name) {
            return tag(name);
        }
        if (fields.size() == (field(fields, "ParentTags") == null ? 1 : 2)
                && field(fields, "GameplayTags") instanceof List<?> tags) {
            return tags.stream()
                    .map(tag -> tag instanceof String name ? tag(name) : meaning(tag))
                    .filter(tag -> tag != null && !List.of().equals(tag))
                    .toList();
        }
        Map<String, Object> meant = new LinkedHashMap<>();
        fields.forEach((key, field) -> {
            String name = GENERATED_SUFFIX.matcher(key.toString()).replaceFirst("");
            Object meaning = meaning(field);
            if (meaning != null) {
                meant.put(meant.containsKey(name) ? key.toString() : name, meaning);
            }
        });
        return Collections.unmodifiableMap(meant);
    }

    /** In any letter case, as in Unreal. */
    private static @Nullable Object field(Map<?, ?> fields, String name) {
        return fields.keySet().stream()
                .filter(key -> name.equalsIgnoreCase(key.toString()))
                .findFirst()
                .map(fields::get)
                .orElse(null);
    }

    private @Nullable Tag tag(String name) {
        return name.isEmpty() || name.equals("None") ? null : cell.as(unused -> Tag.of(name));
    }
}

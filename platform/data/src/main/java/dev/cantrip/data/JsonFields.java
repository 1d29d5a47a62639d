package dev.cantrip.data;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.cantrip.data.text.JsonFault;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.output.FileFaults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A small JSON object that a user edits, with the place of each key. It may have comments and trailing commas. */
@Internal
public final class JsonFields {
    private static final int LARGEST_MB = 1;

    private final String name;
    private final List<String> lines;
    private final Map<String, Object> values = new LinkedHashMap<>();
    private final Map<String, Origin> places = new LinkedHashMap<>();

    /** A value that is only ever shown, in a mistake. */
    private record Other(String shown) {
        @Override
        public String toString() {
            return shown;
        }
    }

    private JsonFields(String name, String text) {
        this.name = name;
        lines = text.lines().toList();
    }

    /**
     * A file that holds nothing, or only comments, has no fields.
     *
     * @param name the file, as mistakes show it
     */
    public static JsonFields read(Path file, String name) {
        Origin whole = Origin.of(name, 0);
        try {
            if (!Files.isRegularFile(file)) {
                throw new CantripException("This is not a file.", whole);
            }
            if (Files.size(file) > LARGEST_MB << 20) {
                throw new CantripException("The file is larger than the limit of " + LARGEST_MB + " MB.", whole);
            }
            String text = TextFile.read(file);
            var fields = new JsonFields(name, text);
            try (JsonParser json = Json.FACTORY.createParser(text)) {
                fields.parse(json);
            }
            return fields;
        } catch (IOException e) {
            throw new CantripException("The file cannot be read: " + FileFaults.why(e) + ".", whole);
        }
    }

    /** In the file's order: doubles, booleans, strings and lists. An object or a null is something else, which prints as such. */
    public Map<String, Object> values() {
        return values;
    }

    public Map<String, Origin> places() {
        return places;
    }

    private void parse(JsonParser json) throws IOException {
        JsonToken first = JsonFault.nextOutside(json);
        if (first == null) {
            return;
        }
        if (first != JsonToken.START_OBJECT) {
            throw new CantripException("The file must hold a JSON object, as in { \"name\": 1 }.", lineOf(json));
        }
        try {
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                places.put(
                        key,
                        place(
                                json.currentTokenLocation().getLineNr(),
                                json.currentTokenLocation().getColumnNr()));
                json.nextToken();
                values.put(key, value(json));
            }
        } catch (JsonProcessingException e) {
            throw new CantripException("This is not valid JSON: " + JsonFault.describe(e) + ".", lineOf(json));
        }
        if (JsonFault.nextOutside(json) != null) {
            throw new CantripException("There is more text after the end of the object.", lineOf(json));
        }
    }

    private static Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_ARRAY -> {
                List<Object> items = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(json));
                }
                yield List.copyOf(items);
            }
            case START_OBJECT -> {
                json.skipChildren();
                yield new Other("an object");
            }
            case VALUE_STRING -> json.getText();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> json.getDoubleValue();
            default -> new Other("null");
        };
    }

    private Origin lineOf(JsonParser json) {
        return place(json.currentLocation().getLineNr(), 0);
    }

    private Origin place(int line, int column) {
        int within = Math.max(1, Math.min(line, lines.size()));
        return new Origin(name, within, column, SafeText.of(lines.get(within - 1)));
    }
}

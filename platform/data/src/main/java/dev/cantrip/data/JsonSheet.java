package dev.cantrip.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.cantrip.data.Sheet.Field;
import dev.cantrip.data.Sheet.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a table that Unreal exported as JSON: an array with an object for each row. */
final class JsonSheet {
    private static final String NAME = "Name";
    /** With what people leave behind when they edit by hand. */
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();

    private final Text file;
    private final JsonParser json;

    private JsonSheet(Text file, JsonParser json) {
        this.file = file;
        this.json = json;
    }

    static Sheet read(Text file) {
        try (JsonParser json = FACTORY.createParser(file.content)) {
            try {
                return new JsonSheet(file, json).sheet();
            } catch (JsonProcessingException e) {
                var place = e.getLocation() != null ? e.getLocation() : json.currentLocation();
                throw file.mistake("The file is not valid JSON: " + Json.cause(e) + ".", (int) place.getCharOffset());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Sheet sheet() throws IOException {
        if (json.nextToken() != JsonToken.START_ARRAY) {
            throw json.currentToken() == null
                    ? file.mistake("The file is empty.")
                    : file.mistake("A table in JSON is an array of rows: [{ \"Name\": …, … }].", offset());
        }
        List<Row> rows = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            rows.add(row());
        }
        if (json.nextToken() != null) {
            throw file.mistake("There is more text after the end of the table.", offset());
        }
        return new Sheet(List.of(), rows, Numerals.withDecimalPoints());
    }

    private Row row() throws IOException {
        int start = offset();
        if (json.currentToken() != JsonToken.START_OBJECT) {
            throw file.mistake("A row must be an object with a \"Name\".", start);
        }
        List<Field> fields = new ArrayList<>();
        Map<String, Cell> seen = new HashMap<>();
        while (json.nextToken() != JsonToken.END_OBJECT) {
            var key = new Cell(json.currentName().strip(), file, offset());
            Sheet.unique("The key ", key, seen);
            fields.add(new Field(key, value()));
        }
        Field name = fields.stream()
                .filter(field -> field.column().is(NAME))
                .findFirst()
                .orElseThrow(() -> file.mistake("This row has no \"Name\".", start));
        fields.remove(name);
        return new Row(name, fields);
    }

    /** An object or an array stays the text that it is in the file. */
    private Cell value() throws IOException {
        JsonToken token = json.nextToken();
        int start = offset();
        if (token.isStructStart()) {
            json.skipChildren();
            return new Cell(file.content.substring(start, offset() + 1), file, start);
        }
        return new Cell(token == JsonToken.VALUE_NULL ? "" : json.getText().strip(), file, start);
    }

    private int offset() {
        return (int) json.currentTokenLocation().getCharOffset();
    }
}

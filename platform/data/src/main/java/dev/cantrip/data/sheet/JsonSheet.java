package dev.cantrip.data.sheet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.cantrip.data.sheet.Sheet.Field;
import dev.cantrip.data.sheet.Sheet.Row;
import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.JsonFault;
import dev.cantrip.data.text.Nesting;
import dev.cantrip.data.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a table that Unreal exported as JSON: an array with an object for each row. */
public final class JsonSheet {
    /** With what people leave behind when they edit by hand. */
    public static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Nesting.DEEPEST)
                    .build())
            .build();

    private final Text file;
    private final JsonParser json;

    private JsonSheet(Text file) {
        this.file = file;
        try {
            json = FACTORY.createParser(file.content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Sheet read(Text file) {
        return new Sheet(
                file,
                List.of(),
                () -> Stream.generate(new JsonSheet(file)::next).takeWhile(Objects::nonNull),
                Numerals.withDecimalPoints(),
                true);
    }

    /** Null after the last row. */
    private @Nullable Row next() {
        try {
            if (!json.hasCurrentToken()) {
                open();
            }
            if (json.nextToken() != JsonToken.END_ARRAY) {
                return row();
            }
            if (JsonFault.nextOutside(json) != null) {
                throw file.mistake("There is more text after the end of the table.", offset());
            }
            return null;
        } catch (JsonProcessingException e) {
            var place = e.getLocation() != null ? e.getLocation() : json.currentLocation();
            throw file.mistake(
                    "The file is not valid JSON: " + JsonFault.describe(e) + ".", (int) place.getCharOffset());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void open() throws IOException {
        JsonToken first = JsonFault.nextOutside(json);
        if (first != JsonToken.START_ARRAY) {
            throw first == null
                    ? file.mistake("The file is empty.")
                    : file.mistake("A table in JSON is an array of rows: [{ \"Name\": …, … }].", offset());
        }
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
                .filter(field -> field.column().is(Sheet.NAME))
                .findFirst()
                .orElseGet(() ->
                        new Field(new Cell(Sheet.NAME, file, start), new Cell("", file, start, Cell.Kind.MISSING)));
        fields.remove(name);
        return new Row(name, fields);
    }

    /** An object or an array stays the text that it is in the file. */
    private Cell value() throws IOException {
        JsonToken token = json.nextToken();
        int start = offset();
        if (token.isStructStart()) {
            json.skipChildren();
            return new Cell(file.content.substring(start, offset() + 1), file, start, Cell.Kind.LITERAL);
        }
        Cell.Kind kind = token == JsonToken.VALUE_STRING ? Cell.Kind.STRING : Cell.Kind.LITERAL;
        return new Cell(token == JsonToken.VALUE_NULL ? "" : json.getText().strip(), file, start, kind);
    }

    private int offset() {
        return (int) json.currentTokenLocation().getCharOffset();
    }
}

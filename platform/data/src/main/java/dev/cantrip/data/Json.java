package dev.cantrip.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.cantrip.data.text.JsonFault;
import dev.cantrip.data.text.Nesting;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.store.Data;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** {@link Data} as JSON. Doubles are written with the fewest digits that read back exactly, alike on every JDK. */
final class Json {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Nesting.DEEPEST)
                    .build())
            .build();

    private final String file;

    /** What a mistake calls the content: {@code save} or {@code export}. */
    private final String noun;

    Json(String file, String noun) {
        this.file = file;
        this.noun = noun;
    }

    static void write(Data data, OutputStream out) throws IOException {
        DefaultIndenter lines = new DefaultIndenter("  ", "\n");
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            json.setPrettyPrinter(new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(lines)
                    .withArrayIndenter(lines));
            write(data, json);
            json.writeRaw('\n');
        }
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Data data) {
            json.writeStartObject();
            for (int i = 0; i < data.size(); i++) {
                json.writeFieldName(data.key(i));
                write(data.value(i), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    /** Each record remembers the line on which it opens. */
    Data read(InputStream in, long size) throws IOException {
        try (JsonParser json = FACTORY.createParser(in)) {
            try {
                return whole(json);
            } catch (JsonProcessingException e) {
                throw mistake(sentence(e, json.currentLocation().getByteOffset() >= size), json);
            }
        } catch (CharConversionException takenForUtf32) {
            throw new CantripException(notAnObject(), Origin.of(file, 0));
        }
    }

    private Data whole(JsonParser json) throws IOException {
        JsonToken first = JsonFault.nextOutside(json);
        if (first != JsonToken.START_OBJECT) {
            throw mistake(first == null ? "The " + noun + " is empty." : notAnObject(), json);
        }
        Data data = (Data) value(json);
        if (JsonFault.nextOutside(json) != null) {
            throw mistake("There is more text after the end of the " + noun + ".", json);
        }
        return data;
    }

    private String notAnObject() {
        return "This is not " + Names.withArticle(noun) + ": it is not a JSON object.";
    }

    private String sentence(JsonProcessingException thrown, boolean atEnd) {
        JsonFault fault = JsonFault.of(thrown);
        if (fault == JsonFault.ENCODING) {
            return "This line of the " + noun + " is not in UTF-8. Save the file as UTF-8.";
        }
        return fault == JsonFault.TRUNCATED || atEnd
                ? "The " + noun + " is truncated: it ends before its JSON does."
                : "The " + noun + " is not valid JSON: " + JsonFault.describe(thrown) + ".";
    }

    private Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> {
                Data data = new Data().at(Origin.of(file, json.currentLocation().getLineNr()));
                for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                    json.nextToken();
                    data.put(key, value(json));
                }
                yield data;
            }
            case START_ARRAY -> {
                List<Object> list = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    list.add(value(json));
                }
                yield list;
            }
            case VALUE_STRING -> json.getText();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(json);
            default -> throw mistake("The " + noun + " may hold no null: give a value, or leave the field out.", json);
        };
    }

    private static Object number(JsonParser json) throws IOException {
        if (json.currentToken() == JsonToken.VALUE_NUMBER_INT
                && json.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return json.getLongValue();
        }
        return json.getDoubleValue();
    }

    private CantripException mistake(String sentence, JsonParser json) {
        return new CantripException(
                sentence, Origin.of(file, Math.max(0, json.currentLocation().getLineNr())));
    }
}

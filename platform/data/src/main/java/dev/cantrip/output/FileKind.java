package dev.cantrip.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.cantrip.error.Internal;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A kind of file that Cantrip writes, and how to know one that it wrote.
 *
 * @param label such as {@code a save}
 */
@Internal
public record FileKind(String label, Recognizer recognizer) {
    private static final int START_BYTES = 16_384;

    /** Tells whether an existing file is of the kind. */
    public interface Recognizer {
        boolean recognizes(Path file) throws IOException;
    }

    /** Text whose start matches a regular expression, whatever its line ends. */
    public static FileKind startingWith(String label, String pattern) {
        return new FileKind(label, file -> {
            try (InputStream in = Files.newInputStream(file)) {
                String start = new String(in.readNBytes(START_BYTES), UTF_8).replaceAll("[\r\uFEFF]", "");
                return Pattern.compile(pattern).matcher(start).lookingAt();
            }
        });
    }

    /**
     * A JSON object with these fields, in any order, whose values start with these tokens. It may be damaged or cut short
     * after the last of them.
     */
    public static FileKind jsonWith(String label, Map<String, JsonToken> fields) {
        return new FileKind(label, file -> {
            Map<String, JsonToken> missing = new HashMap<>(fields);
            JsonFactory factory = JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
                    .build();
            try (InputStream in = Files.newInputStream(file);
                    JsonParser json = factory.createParser(in)) {
                boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
                while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
                    if (missing.remove(json.currentName(), json.nextToken()) && missing.isEmpty()) {
                        return true;
                    }
                    json.skipChildren();
                }
                return false;
            } catch (JsonProcessingException | CharConversionException notJson) {
                return false;
            }
        });
    }

    /** Either kind, under this one's label. */
    public FileKind or(FileKind other) {
        return new FileKind(label, file -> recognizer.recognizes(file) || other.recognizer.recognizes(file));
    }
}

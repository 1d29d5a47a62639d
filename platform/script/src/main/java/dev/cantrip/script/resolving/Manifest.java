package dev.cantrip.script.resolving;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.cantrip.data.TextFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A {@code package.json}.
 *
 * @param fields each a string, a list, a map in the file's order, or {@link #NOTHING}
 */
record Manifest(Map<String, Object> fields) {
    static final String FILE = "package.json";
    static final String PACKAGE_NAME = "(?:@[\\w~-][\\w.~-]*+/)?+[\\w~-][\\w.~-]*+";
    static final Manifest NONE = new Manifest(Map.of());

    /** Stands for null, and for any number or boolean. */
    static final Object NOTHING = false;

    private static final int MOST_MEGABYTES = 16;
    private static final JsonFactory JSON = new JsonFactory();

    /** @param name the file's, for a mistake */
    static Manifest read(Path file, String name) {
        String fault;
        try {
            if (Files.size(file) > MOST_MEGABYTES << 20) {
                fault = "is larger than the limit of " + MOST_MEGABYTES + " MB";
            } else {
                try (JsonParser json = JSON.createParser(TextFile.read(file))) {
                    if (json.nextToken() == JsonToken.START_OBJECT) {
                        return new Manifest(object(json));
                    }
                    fault = "is not a JSON object";
                }
            }
        } catch (JsonProcessingException e) {
            fault = "is not valid JSON"
                    + (e.getLocation() == null
                            ? ""
                            : ", at line " + e.getLocation().getLineNr());
        } catch (IOException e) {
            fault = "cannot be read";
        }
        throw new CantripException(Names.quote(name) + " " + fault + ".");
    }

    private static Map<String, Object> object(JsonParser json) throws IOException {
        Map<String, Object> object = new LinkedHashMap<>();
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            json.nextToken();
            object.put(key, value(json));
        }
        return object;
    }

    private static Object value(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> object(json);
            case START_ARRAY -> {
                List<Object> list = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    list.add(value(json));
                }
                yield list;
            }
            case VALUE_STRING -> json.getText();
            default -> NOTHING;
        };
    }

    Optional<String> text(String field) {
        return fields.get(field) instanceof String text ? Optional.of(text) : Optional.empty();
    }

    /** Empty if it does not say, and so exports every file. */
    Optional<Subpaths> exports() {
        Object exports = fields.getOrDefault("exports", NOTHING);
        if (exports.equals(NOTHING)) {
            return Optional.empty();
        }
        return Optional.of(new Subpaths(
                exports instanceof Map<?, ?> map
                                && map.keySet().stream()
                                        .anyMatch(key -> key.toString().startsWith("."))
                        ? map
                        : Map.of(".", exports)));
    }

    /** The packages that it needs when it runs. A key that is no package's name is left out, since it could be any path. */
    List<String> dependencies() {
        return Stream.of("dependencies", "peerDependencies", "optionalDependencies")
                .flatMap(field -> fields.get(field) instanceof Map<?, ?> map ? map.keySet().stream() : Stream.empty())
                .map(Object::toString)
                .filter(name -> name.matches(PACKAGE_NAME))
                .toList();
    }

    Subpaths imports() {
        return new Subpaths(fields.get("imports") instanceof Map<?, ?> map ? map : Map.of());
    }
}

package dev.cantrip.repl.inspector;

import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.failure.CallStacks;
import dev.cantrip.script.module.ScriptText;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.graalvm.polyglot.Source;
import org.graalvm.shadowed.org.json.JSONArray;
import org.graalvm.shadowed.org.json.JSONObject;

/**
 * Edits the protocol's messages, so that a client sees each file as it was written and not the code that runs in its place.
 * The two have the same lines, so only columns change. The protocol counts both from 0.
 */
final class WrittenScripts {
    private static final String COLUMN = "columnNumber";
    private static final String LINE = "lineNumber";
    private static final Pattern DEBUGGER = Pattern.compile("(?m)(?<![\\w$.])debugger\\h*+(;|}|$)");

    /** The rest of a function's parameters, from a pattern among them, with what opens its body. */
    private static final Pattern PARAMETERS = Pattern.compile("[{\\[][^();]*+\\)\\s*+(?:=>\\h*+\\{?|\\{)");

    private static final Pattern REST_OF_HEAD = Pattern.compile("\\h*+(//.*)?$", Pattern.MULTILINE);

    private record Script(String url, ScriptText text, Source code) {
        int writtenColumn(int line, int column) {
            if (line < 0 || line >= code.getLineCount()) {
                return column;
            }
            int offset = code.getLineStartOffset(line + 1) + Math.min(column, code.getLineLength(line + 1));
            return text.lines().getColumnNumber(text.writtenOffset(offset)) - 1;
        }

        int offset(JSONObject place) {
            return Math.min(code.getLineStartOffset(place.getInt(LINE) + 1) + place.optInt(COLUMN), code.getLength());
        }

        int codeColumn(int line, int column) {
            int length = line < 0 || line >= code.getLineCount() ? 0 : code.getLineLength(line + 1);
            int found = 0;
            // Spaces stand where types were, and GraalVM would take one of those for the end of the statement before.
            while (found < length
                    && (writtenColumn(line, found) < column
                            || code.getCharacters(line + 1).charAt(found) == ' ')) {
                found++;
            }
            return found;
        }
    }

    private final SharedEngine engine;
    private final Map<String, Script> byId = new ConcurrentHashMap<>();

    /** The ids of the modules that Cantrip makes, such as {@code 'cantrip'} itself. */
    private final Set<String> generated = ConcurrentHashMap.newKeySet();

    WrittenScripts(SharedEngine engine) {
        this.engine = engine;
    }

    /** Notes a script, and edits its announcement. One that is no file loses its URL, which keeps it out of the list. */
    void parsed(JSONObject event) {
        String id = event.getString("scriptId");
        String url = event.getString("url");
        if (!url.startsWith("file:")) {
            event.put("url", "");
            return;
        }
        Path file = Path.of(URI.create(url));
        Optional<ScriptText> text = engine.sandboxes()
                .map(sandbox -> sandbox.files().scriptAt(file))
                .filter(Objects::nonNull)
                .filter(script -> script.code().length() == event.getInt("length"))
                .findAny();
        if (text.isPresent()) {
            Script script =
                    new Script(url, text.get(), Source.create("js", text.get().code()));
            byId.put(id, script);
            // VS Code would take a file whose hash differs for another than the one that is open.
            event.put("hash", "")
                    .put("length", text.get().written().length())
                    .put("endColumn", script.writtenColumn(event.getInt("endLine"), event.getInt("endColumn")));
        } else if (!Files.exists(file)) {
            generated.add(id);
            event.put("url", "");
        }
    }

    boolean isGenerated(JSONObject place) {
        return generated.contains(place.optString("scriptId"));
    }

    /** Is that place in the code a parameter that is taken apart? GraalJS counts that as a statement. */
    boolean isInParameters(JSONObject place) {
        return scriptOf(place)
                .filter(script -> parameters(script, place).lookingAt())
                .isPresent();
    }

    /** For a place in parameters: does the function's first statement start on the same line? */
    boolean hasBodyOnLine(JSONObject place) {
        Script script = scriptOf(place).orElseThrow();
        String code = script.text.code();
        Matcher head = parameters(script, place);
        return head.lookingAt()
                && head.group().lines().count() == 1
                && !REST_OF_HEAD.matcher(code).region(head.end(), code.length()).lookingAt();
    }

    private static Matcher parameters(Script script, JSONObject place) {
        return PARAMETERS.matcher(script.text.code()).region(script.offset(place), script.code.getLength());
    }

    boolean haveDebuggerStatement() {
        return byId.values().stream()
                .anyMatch(script -> DEBUGGER.matcher(script.text.written()).find());
    }

    Optional<String> textOf(String id) {
        return Optional.ofNullable(byId.get(id)).map(script -> script.text.written());
    }

    /** Edits every place in a message for the client. */
    void toWritten(JSONObject message) {
        forEachObject(message, part -> {
            JSONArray offered = part.optJSONArray("locations", new JSONArray());
            for (int i = offered.length() - 1; i >= 0; i--) {
                if (isInParameters(offered.getJSONObject(i))) {
                    offered.remove(i);
                }
            }
            Script script = byId.get(part.optString("scriptId"));
            if (script != null && part.has(COLUMN)) {
                part.put(COLUMN, script.writtenColumn(part.optInt(LINE), part.optInt(COLUMN)));
            }
            // As Chrome shows a getter. Reading one unasked would add to the hit's explanation.
            if (part.has("objectId") && part.has("description")) {
                part.put("description", part.optString("description").replace(": accessor", ": (…)"));
            }
            if (part.has("callFrameId")) {
                part.put("functionName", CallStacks.functionName(part.optString("functionName")));
            }
        });
    }

    /** Edits every place in a client's message. A column in a file that has not been loaded yet stays as it is. */
    void toCode(String method, JSONObject params) {
        // Given the start of a line inside a long call, GraalVM would stop at that call and not in the line's function.
        JSONObject breakpoint = params.optJSONObject("location", params);
        if (method.startsWith("Debugger.setBreakpoint") && breakpoint.optInt(COLUMN) == 0) {
            breakpoint.remove(COLUMN);
        }
        forEachObject(params, part -> {
            if (part.optInt(COLUMN) > 0) {
                scriptOf(part)
                        .ifPresent(
                                script -> part.put(COLUMN, script.codeColumn(part.optInt(LINE), part.optInt(COLUMN))));
            }
        });
    }

    private Optional<Script> scriptOf(JSONObject place) {
        if (place.has("scriptId")) {
            return Optional.ofNullable(byId.get(place.optString("scriptId")));
        }
        String urls = place.optString("urlRegex", Pattern.quote(place.optString("url")));
        return byId.values().stream().filter(script -> script.url.matches(urls)).findAny();
    }

    private static void forEachObject(Object json, Consumer<JSONObject> action) {
        if (json instanceof JSONObject object) {
            action.accept(object);
            object.keySet().forEach(key -> forEachObject(object.get(key), action));
        } else if (json instanceof JSONArray array) {
            array.forEach(item -> forEachObject(item, action));
        }
    }
}

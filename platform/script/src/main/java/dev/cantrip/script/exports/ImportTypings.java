package dev.cantrip.script.exports;

import dev.cantrip.attribute.Curve;
import dev.cantrip.feature.value.Types;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.tag.Tag;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Overloads that give each import of a table the rows and columns that it read. */
public final class ImportTypings {
    /** With more rows than this, any name is allowed, since an editor would be slow. */
    private static final int MOST_ROWS = 10_000;

    /** For each call as it is written, the type of its result from each file that it has meant. */
    private final Map<String, Map<String, Supplier<String>>> calls = new TreeMap<>();

    private ImportTypings() {}

    public static ImportTypings of(ScriptContext context) {
        return context.part(ImportTypings.class, unused -> new ImportTypings());
    }

    /** To append to {@code cantrip.d.ts}. Scripts in two folders can mean two files by one path, which is then left out. */
    public String text() {
        var overloads = new StringBuilder();
        calls.forEach((call, files) -> {
            List<String> types =
                    files.values().stream().map(Supplier::get).distinct().toList();
            if (types.size() == 1) {
                overloads.append("  export function " + call + ": " + types.get(0) + ";\n");
            }
        });
        return overloads.isEmpty()
                ? ""
                : "\n// What this project imports.\ndeclare module 'cantrip' {\n" + overloads + "}\n";
    }

    /**
     * Records a call.
     *
     * @param options the name of the options' type
     * @param shaping the options that decide the result: a string or a boolean, or null where one was not given
     * @param script the one that made the call
     */
    void add(
            String function,
            String path,
            String options,
            Map<String, @Nullable Object> shaping,
            String script,
            Supplier<String> result) {
        var fields = new StringJoiner("; ", "{ ", " }");
        shaping.forEach((name, value) -> fields.add(name
                + (value == null ? "?: undefined" : ": " + (value instanceof String text ? literal(text) : value))));
        String mark = shaping.values().stream().allMatch(Objects::isNull) ? "?" : "";
        String call = function + "(path: " + literal(path) + ", options" + mark + ": " + options + " & " + fields + ")";
        calls.computeIfAbsent(call, unused -> new HashMap<>()).put(script, result);
    }

    static String byName(Collection<String> rows, String type) {
        return "Record<" + (rows.size() > MOST_ROWS ? "string" : Types.union(rows)) + ", " + type + ">";
    }

    /** One type for all these values. A field that some of them lack is optional. */
    static String typeOf(Collection<?> values) {
        Set<String> types = new TreeSet<>();
        List<Map<?, ?>> objects = new ArrayList<>();
        List<@Nullable Object> items = new ArrayList<>();
        boolean hasLists = false;
        for (Object value : values) {
            if (value instanceof Map<?, ?> object) {
                objects.add(object);
            } else if (value instanceof List<?> list) {
                hasLists = true;
                items.addAll(list);
            } else {
                types.add(plainTypeOf(value));
            }
        }
        if (!objects.isEmpty()) {
            types.add(objectTypeOf(objects));
        }
        if (hasLists) {
            types.add("Array<" + typeOf(items) + ">");
        }
        return types.isEmpty() ? "any" : String.join(" | ", types);
    }

    private static String plainTypeOf(@Nullable Object value) {
        if (value instanceof Double || value instanceof Boolean) {
            return value instanceof Double ? "number" : "boolean";
        }
        return value == null ? "undefined" : value instanceof Curve ? "Curve" : value instanceof Tag ? "Tag" : "string";
    }

    private static String objectTypeOf(List<Map<?, ?>> objects) {
        Map<String, List<Object>> fields = new LinkedHashMap<>();
        objects.forEach(object ->
                object.forEach((name, value) -> fields.computeIfAbsent(name.toString(), unused -> new ArrayList<>())
                        .add(value)));
        var type = new StringJoiner("; ", "{ ", " }");
        fields.forEach((name, values) ->
                type.add(literal(name) + (values.size() < objects.size() ? "?: " : ": ") + typeOf(values)));
        return type.toString();
    }

    private static String literal(String text) {
        return Types.union(List.of(text));
    }
}

package dev.cantrip.repl.inspector;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.graalvm.shadowed.org.json.JSONArray;
import org.graalvm.shadowed.org.json.JSONObject;

/** Makes up for two things that today's clients expect when they read values, and that GraalVM's inspector lacks. */
final class Evaluations {
    private static final Pattern PATH = Pattern.compile("\\s*+[\\w$]++(?:\\??\\.[\\w$]++|\\[\\d++])*+\\s*+");

    /** The inspector knows this function by its text. */
    private static final String READ = "function read(name) { return this[name]; }";

    /** The name of each getter's property, by the getter's id. */
    private final Map<String, String> getters = new ConcurrentHashMap<>();

    /**
     * Chrome tries an expression as it is being typed, and counts on being refused if it would change anything. The inspector
     * would run it, so only a path such as {@code target.Armor} is let through.
     */
    static boolean mayHaveUnwantedEffect(JSONObject params) {
        return params.optBoolean("throwOnSideEffect")
                && !PATH.matcher(params.optString("expression")).matches();
    }

    /** Hears of each of the inspector's answers. */
    void answered(JSONObject result) {
        for (Object each : result.optJSONArray("result", new JSONArray())) {
            if (each instanceof JSONObject property && property.has("get")) {
                getters.put(property.getJSONObject("get").optString("objectId"), property.getString("name"));
            }
        }
    }

    /** The inspector's getters are stand-ins that cannot be called, so a call of one becomes a read of its property. */
    void asked(String method, JSONObject params) {
        JSONObject first = params.optJSONArray("arguments", new JSONArray()).optJSONObject(0, new JSONObject());
        String property = getters.get(first.optString("objectId"));
        if (method.equals("Runtime.callFunctionOn") && property != null) {
            params.put("functionDeclaration", READ).put("arguments", List.of(Map.of("value", property)));
        }
    }

    /** Ids hold only during one pause. */
    void resumed() {
        getters.clear();
    }
}

package dev.cantrip.repl.inspector;

import java.util.List;
import java.util.Optional;
import org.graalvm.shadowed.org.json.JSONArray;
import org.graalvm.shadowed.org.json.JSONObject;

/** Decides which of GraalVM's pauses one client is shown, so that a script stops where it would in Node. */
final class Pauses {
    private static final Optional<String> RESUME = Optional.of("Debugger.resume");

    private final WrittenScripts scripts;
    private boolean hasBreakpoints;
    private boolean hasConditions;
    private boolean isAtStart;
    private boolean isStepping;

    /** The breakpoints that were hit in a function's parameters, which the pause in its body is put down to. */
    private JSONArray carried = new JSONArray();

    /** The latest pause that was shown: its breakpoints, depth, script and line; and its column. */
    private List<Object> lastLine = List.of();

    private int lastColumn;

    Pauses(WrittenScripts scripts) {
        this.scripts = scripts;
    }

    /** Hears of each of the client's commands. */
    synchronized void asked(String method, JSONObject params) {
        if (method.equals("Debugger.setBreakpoint") || method.equals("Debugger.setBreakpointByUrl")) {
            hasBreakpoints = true;
            hasConditions |= !params.optString("condition").isEmpty();
        } else if (method.startsWith("Debugger.step") || method.equals("Debugger.resume")) {
            isStepping = method.startsWith("Debugger.step");
        }
    }

    /** Chrome lists no file until it has loaded, so with no pause at the start its user could never set a breakpoint. */
    synchronized boolean beginsWithOne() {
        isAtStart = !hasBreakpoints;
        return isAtStart;
    }

    /** The command that goes on from this pause. It is empty if the client is to see it. */
    synchronized Optional<String> pastIt(JSONObject pause) {
        JSONArray frames = pause.getJSONArray("callFrames");
        JSONObject place = frames.isEmpty() ? null : frames.getJSONObject(0).getJSONObject("location");
        if (place == null || scripts.isGenerated(place) || isBetweenModules(frames.getJSONObject(0))) {
            return Optional.of("Debugger.stepInto");
        }
        boolean isPlain = pause.optString("reason").equals("other");
        JSONArray hit = pause.getJSONArray("hitBreakpoints");
        if (isPlain && scripts.isInParameters(place)) {
            // In '({ target }) => …' there is no target yet. A condition has failed for want of it, and is asked again.
            if (hasConditions && !hit.isEmpty() && scripts.hasBodyOnLine(place)) {
                return RESUME;
            }
            carried = hit.isEmpty() ? carried : hit;
            return Optional.of("Debugger.stepOver");
        }
        if (hit.isEmpty()) {
            hit = carried;
            pause.put("hitBreakpoints", hit);
        }
        carried = new JSONArray();
        boolean wasAtStart = isAtStart;
        isAtStart = false;
        if (isPlain && wasAtStart && scripts.haveDebuggerStatement()) {
            return RESUME;
        }
        // GraalVM stops at each statement on a breakpoint's line.
        List<Object> line = List.of(hit.toList(), frames.length(), place.get("scriptId"), place.get("lineNumber"));
        int column = place.optInt("columnNumber");
        if (isPlain && !isStepping && !hit.isEmpty() && line.equals(lastLine) && column > lastColumn) {
            return RESUME;
        }
        lastLine = line;
        lastColumn = column;
        return Optional.empty();
    }

    /** GraalJS runs a module twice, first only to link it, and can stop at the end of each. */
    private static boolean isBetweenModules(JSONObject frame) {
        String function = frame.optString("functionName");
        return function.startsWith(":module") && (frame.has("returnValue") || !function.equals(":module:eval"));
    }
}

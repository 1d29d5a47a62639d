package dev.cantrip.repl.inspector;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.graalvm.shadowed.org.json.JSONObject;

/** The part of the DevTools protocol that is served, for clients that make their methods from its description. */
final class Protocol {
    private Protocol() {}

    static JSONObject description() {
        Map<String, Object> runtime =
                domain("Runtime", """
                enable disable runIfWaitingForDebugger evaluate compileScript callFunctionOn getProperties
                releaseObject releaseObjectGroup
                """, "executionContextCreated executionContextDestroyed consoleAPICalled");
        Map<String, Object> debugger = domain("Debugger", """
                enable disable pause resume stepInto stepOver stepOut continueToLocation evaluateOnCallFrame
                getScriptSource searchInContent getPossibleBreakpoints setBreakpoint setBreakpointByUrl
                setBreakpointOnFunctionCall removeBreakpoint setBreakpointsActive setSkipAllPauses setPauseOnExceptions
                setAsyncCallStackDepth setBlackboxPatterns setVariableValue setReturnValue restartFrame
                """, "scriptParsed breakpointResolved paused resumed");
        return new JSONObject(
                Map.of("version", Map.of("major", "1", "minor", "2"), "domains", List.of(runtime, debugger)));
    }

    private static Map<String, Object> domain(String name, String commands, String events) {
        return Map.of("domain", name, "commands", named(commands), "events", named(events));
    }

    private static List<Map<String, String>> named(String names) {
        return Stream.of(names.strip().split("\\s+"))
                .map(name -> Map.of("name", name))
                .toList();
    }
}

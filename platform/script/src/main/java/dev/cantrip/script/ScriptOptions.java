package dev.cantrip.script;

import dev.cantrip.error.Callbacks;
import dev.cantrip.error.Internal;
import dev.cantrip.script.engine.Tool;
import java.util.List;
import java.util.stream.Stream;

/** How an engine's scripts print, and how far they may go. */
public record ScriptOptions(
        ScriptConsole console,
        ScriptLimits limits,
        @Internal List<Tool> tools) {
    @Internal
    public ScriptOptions {
        Callbacks.given("The console", console);
    }

    public ScriptOptions(ScriptConsole console, ScriptLimits limits) {
        this(console, limits, List.of());
    }

    public static ScriptOptions defaults() {
        return new ScriptOptions(ScriptConsole.standard(), ScriptLimits.defaults());
    }

    public ScriptOptions withConsole(ScriptConsole console) {
        return new ScriptOptions(console, limits, tools);
    }

    public ScriptOptions withLimits(ScriptLimits limits) {
        return new ScriptOptions(console, limits, tools);
    }

    @Internal
    public ScriptOptions withTool(Tool tool) {
        return new ScriptOptions(
                console, limits, Stream.concat(tools.stream(), Stream.of(tool)).toList());
    }
}

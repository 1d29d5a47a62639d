package dev.cantrip.script;

import dev.cantrip.error.Callbacks;

/** How an engine's scripts print, and how far they may go. */
public record ScriptOptions(ScriptConsole console, ScriptLimits limits) {
    public ScriptOptions {
        Callbacks.given("The console", console);
    }

    public static ScriptOptions defaults() {
        return new ScriptOptions(ScriptConsole.standard(), ScriptLimits.defaults());
    }

    public ScriptOptions withConsole(ScriptConsole console) {
        return new ScriptOptions(console, limits);
    }

    public ScriptOptions withLimits(ScriptLimits limits) {
        return new ScriptOptions(console, limits);
    }
}

package dev.cantrip.script;

/** How an engine's scripts print, and how far they may go. */
public record ScriptOptions(ScriptConsole console, ScriptLimits limits) {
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

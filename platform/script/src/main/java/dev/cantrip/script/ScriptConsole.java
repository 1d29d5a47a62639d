package dev.cantrip.script;

/** Receives what scripts write to {@code console}, on the thread that runs them, and plugins' logs, on any thread. */
@FunctionalInterface
public interface ScriptConsole {
    /** Takes one call's text, with no final line break. Control characters but tab and line feed are escaped. */
    void print(Level level, String text);

    /** Writes logs to standard output, and warnings and errors to standard error. */
    static ScriptConsole standard() {
        return (level, text) -> (level == Level.LOG ? System.out : System.err).println(text);
    }

    /** Which method was called. */
    enum Level {
        /** {@code log}, {@code info} or {@code debug}. */
        LOG,
        WARN,
        ERROR
    }
}

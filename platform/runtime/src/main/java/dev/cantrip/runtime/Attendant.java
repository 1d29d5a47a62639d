package dev.cantrip.runtime;

import dev.cantrip.error.Internal;
import dev.cantrip.script.ScriptConsole;
import java.util.Optional;

/** The prompt on a live game, as its project sees it. {@link Project#poll} lets it run, and the project closes it. */
@Internal
public interface Attendant extends AutoCloseable {
    /** Returns the change of rules that it made, if it made one. */
    Optional<Update> poll();

    /** Hears of a reload that a saved file caused. */
    void reloaded(Update update);

    /**
     * Is offered what scripts and plugins print, on any thread. If it returns true, the console does not get the text.
     */
    boolean takes(ScriptConsole.Level level, String text);

    @Override
    void close();
}

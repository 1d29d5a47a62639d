package dev.cantrip.runtime;

import dev.cantrip.error.Internal;
import dev.cantrip.script.ScriptConsole;
import java.util.Optional;

/** What a project gives a turn to in each {@link Project#poll}, and closes with itself: the prompt on a live game. */
@Internal
public interface Attendant extends AutoCloseable {
    /** Returns the change of rules that it made, if it made one. */
    Optional<Update> poll();

    /** Hears of a reload that a saved file caused. */
    void reloaded(Update update);

    /** From any thread: is offered what scripts and plugins print, and tells whether it took that from the project's console. */
    boolean takes(ScriptConsole.Level level, String text);

    @Override
    void close();
}

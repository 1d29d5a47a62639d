package dev.cantrip.repl.prompt.console;

import java.util.List;
import java.util.Set;

/** What a console asks of the game while a line is being typed. None of it runs the user's code. */
public interface Assistant {
    /** False only if more lines could finish the input. */
    boolean isComplete(String input);

    Completions complete(String beforeCursor);

    /** The entities and rules that are in scope. */
    Set<String> names();

    /** Stops the running line. Unlike the other methods, this is called from another thread. */
    void interrupt();

    /** Saves the world, from another thread, because the running line cannot be stopped. It says how that went. */
    String rescue();

    /** What may replace {@code word}, which is the text just before the cursor. */
    record Completions(String word, List<Suggestion> suggestions) {}

    /** A finished suggestion is followed by a space once it is chosen. */
    record Suggestion(String text, String description, boolean finished) {
        public Suggestion(String text, String description) {
            this(text, description, false);
        }
    }
}

package dev.cantrip.error;

import java.io.Serializable;

/**
 * One call in a script's call stack.
 *
 * @param function empty for a top level, or a function that has no name
 * @param origin the place that the function had reached
 */
public record ScriptFrame(String function, Origin origin) implements Serializable {
    /** {@code at mitigate (combat.js:21:3)}. */
    @Override
    public String toString() {
        return "at " + (function.isEmpty() ? origin : function + " (" + origin + ")");
    }
}

package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;

/** One call of {@code test} in a script. */
public interface ScriptTest {
    /** After those of its groups, as in {@code armor > halves a hit}. */
    String name();

    Origin origin();

    /**
     * Runs it and its hooks in an empty world, then puts back the game's world, rules and listeners. One that its file
     * skips does nothing.
     *
     * @throws CantripException if it fails
     */
    void run();
}

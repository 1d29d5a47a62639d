package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;

/** One call of {@code test} in a script. */
public interface ScriptTest {
    String name();

    Origin origin();

    /**
     * Runs it in an empty world, then puts back the game's world, rules and listeners.
     *
     * @throws CantripException if it fails
     */
    void run();
}

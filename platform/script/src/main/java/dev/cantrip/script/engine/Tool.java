package dev.cantrip.script.engine;

import org.graalvm.polyglot.Engine;

/** Something that watches an engine's scripts from its start, such as a debugger. It hears of each engine that is given it. */
public interface Tool {
    /** The engine is about to be built. */
    default void configure(Engine.Builder builder) {}

    /** The engine has been built, and has run nothing yet. */
    void started(SharedEngine engine);

    /** From any thread: the running script has been told to stop. */
    default void interrupted() {}
}

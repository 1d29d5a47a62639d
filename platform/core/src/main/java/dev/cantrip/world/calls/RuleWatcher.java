package dev.cantrip.world.calls;

import dev.cantrip.world.Definition;

/** Is told which rules do their work, whether or not a trace is recording. It is no part of the world's state. */
public interface RuleWatcher {
    void reached(Definition rule);

    /** A guard gave its answer, or the chance of an effect or a proc was decided. */
    void answered(Object asked, boolean answer);

    /** The running script's own chance was decided. */
    void drew(String stream, boolean result);
}

package dev.cantrip.plugin;

import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Inputs;
import dev.cantrip.effect.Outputs;

/** An execution: any number of changes, for instant and periodic effects. Mark the class with {@link org.pf4j.Extension}. */
public interface ExecutionExtension extends RuleExtension {
    /** It reads {@code in} and writes {@code out}, and keeps neither. */
    void execute(Inputs in, Outputs out);

    /** Names the attributes to snapshot, or says that it handles stacks itself. */
    default void configure(Execution.Builder execution) {}
}

package dev.cantrip.effect;

import dev.cantrip.tag.Tagged;
import dev.cantrip.world.Params;
import dev.cantrip.world.Random;
import dev.cantrip.world.View;

/** What a calculation or an execution may read. It is reused, and valid only during the call. */
public interface Inputs {
    /** Its tags are those it had when the spec was made. */
    View source();

    View target();

    double level();

    int stacks();

    Params params();

    /** The effect's own tags, and those that the execution's entry passes in. */
    Tagged tags();

    Random random();

    /** Names a step for explanations, and returns its value. */
    double note(String label, double value);

    boolean note(String label, boolean value);
}

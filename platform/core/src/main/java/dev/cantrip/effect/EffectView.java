package dev.cantrip.effect;

import dev.cantrip.world.Params;
import dev.cantrip.world.View;

/** An active effect, as a calculation or a guard reads it. */
public interface EffectView {
    /** The effect's name. */
    String effect();

    View source();

    int stacks();

    /** In seconds, or infinity. */
    double remaining();

    Params params();

    boolean inhibited();
}

package dev.cantrip.input;

import dev.cantrip.world.Vec3;

/** What a trigger sees in one frame. Times are in flicks, so that they add up exactly. */
public interface TriggerInputs {
    /** After the modifiers. */
    Vec3 value();

    /** The frame's length. */
    long delta();

    /** The length of the current run of actuated frames, this one included; 0 if this one is not actuated. */
    long held();

    /** What {@link #held} was in the frame before. */
    long heldBefore();

    /** The state, in this frame, of one of the actions that the trigger {@linkplain InputTrigger#actions names}. */
    TriggerState stateOf(String action);

    /** Is that action triggered in this frame, and was it not in the last? */
    boolean justTriggered(String action);

    /** Is the value's length at least 0.5? */
    default boolean isActuated() {
        return held() > 0;
    }

    /** Is this the first frame that is not actuated, after one that was? */
    default boolean justReleased() {
        return held() == 0 && heldBefore() > 0;
    }
}

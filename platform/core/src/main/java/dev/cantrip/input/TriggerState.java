package dev.cantrip.input;

import java.util.Locale;

/** What a trigger, a mapping or an action is in one frame, from lowest to highest. */
public enum TriggerState {
    NONE,
    ONGOING,
    TRIGGERED;

    /** As scripts spell it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

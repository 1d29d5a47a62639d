package dev.cantrip.input;

import dev.cantrip.world.Event;
import dev.cantrip.world.Player;
import dev.cantrip.world.Vec3;

/**
 * A step in an action's life. Each {@code STARTED} is followed by exactly one {@code COMPLETED} or {@code CANCELED}.
 *
 * @param value for a boolean, an x of 0 or 1
 * @param elapsed seconds since the frame in which it started
 */
public record InputEvent(Player player, String action, InputAction.Type type, Vec3 value, double elapsed, Phase phase)
        implements Event {
    /** Where the action is in its cycle. */
    public enum Phase {
        STARTED,
        ONGOING,
        TRIGGERED,
        COMPLETED,
        CANCELED
    }
}

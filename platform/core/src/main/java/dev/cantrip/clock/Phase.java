package dev.cantrip.clock;

import dev.cantrip.error.Internal;

/** The order of what falls due at one instant. */
@Internal
public enum Phase {
    TICK,
    EXPIRY,
    RECHARGE,
    ABILITY,
    TIMEOUT,
    FRAME
}

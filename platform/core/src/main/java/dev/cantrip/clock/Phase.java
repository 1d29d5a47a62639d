package dev.cantrip.clock;

/** The order of what falls due at one instant. */
public enum Phase {
    TICK,
    EXPIRY,
    ABILITY,
    TIMEOUT,
    FRAME
}

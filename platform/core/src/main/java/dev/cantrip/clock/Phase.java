package dev.cantrip.clock;

/** The order of what falls due at one instant. */
public enum Phase {
    TICK,
    EXPIRY,
    RECHARGE,
    ABILITY,
    TIMEOUT,
    /** Applications and events that were given a delay. */
    DELAY,
    /** The named timers of features. */
    TIMER,
    FRAME
}

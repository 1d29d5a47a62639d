package dev.cantrip.effect;

/** The part that an effect's owner has in a hit, or in the application of another effect. */
public enum Side {
    /** It is the source. */
    DEALT,
    /** It is the target. */
    TAKEN
}

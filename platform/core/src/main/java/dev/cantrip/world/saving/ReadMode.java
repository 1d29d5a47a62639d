package dev.cantrip.world.saving;

/** How far the data of a world can be trusted. */
public enum ReadMode {
    /** This world wrote it, under the rules in force. */
    SAME_RULES,
    /** It may have been edited, or written under other rules. Stored magnitudes stand. */
    STRICT,
    /** This world wrote it, under the rules before these. Every magnitude is recomputed. */
    RELOAD
}

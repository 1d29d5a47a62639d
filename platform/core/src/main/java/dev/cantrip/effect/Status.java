package dev.cantrip.effect;

/** What may be true of an active effect. Each is one bit, since a large world holds very many effects. */
final class Status {
    static final int INHIBITED = 1;

    /** {@code activeWhile} holds it back. Without that, only a stronger effect of its group inhibits it. */
    static final int SUPPRESSED = 1 << 1;

    /** The last that listeners heard is that it is inhibited. */
    static final int TOLD_INHIBITED = 1 << 2;

    /** It is waiting its turn among several that one change inhibits or resumes. */
    static final int TOGGLING = 1 << 3;

    /** Its {@code start} has had its turn. */
    static final int STARTED = 1 << 4;

    /** It is waiting its turn among several that end together, and no longer reacts to tags. */
    static final int ENDING = 1 << 5;

    static final int ENDED = 1 << 6;
    static final int MODIFIERS_GIVEN = 1 << 7;
    static final int TAGS_GIVEN = 1 << 8;
    static final int CUES_GIVEN = 1 << 9;

    private Status() {}
}

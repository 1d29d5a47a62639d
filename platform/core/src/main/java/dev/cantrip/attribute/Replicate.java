package dev.cantrip.attribute;

/** Which clients are sent an attribute's values. The others read the base that its set declares. */
public enum Replicate {
    ALL,
    /** The client whose player possesses the entity. */
    OWNER,
    NONE
}

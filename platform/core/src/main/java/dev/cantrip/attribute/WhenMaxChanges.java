package dev.cantrip.attribute;

/** What becomes of a base value when the attribute that is its maximum changes. Bounds apply afterwards. */
public enum WhenMaxChanges {
    /** It stays as it is. */
    KEEP,
    /** It keeps its share of the maximum, except during a spawn and when the old maximum is 0. */
    SHARE
}

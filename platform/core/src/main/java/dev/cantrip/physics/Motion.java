package dev.cantrip.physics;

/** What moves a body. */
public enum Motion {
    /** Gravity, collisions, impulses and hands. */
    DYNAMIC,
    /** Its own velocity alone. It pushes dynamic bodies, and nothing stops it. */
    KINEMATIC,
    /** Nothing but a teleport. */
    STATIC
}

package dev.cantrip.world.parts;

/** How far along its life an entity is. */
public enum Life {
    ALIVE,
    BEING_DESTROYED,
    DESTROYED
}

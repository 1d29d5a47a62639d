package dev.cantrip.world;

/** Who decided that an event be sent, which says how far it can be trusted. */
public enum Sender {
    /** The rules, the host or a local player. */
    AUTHORITY,
    /** A client's key, through a boolean action. The event's params are not the client's choice. */
    CLIENT_BUTTON,
    /** A client's key, through an axis action. The event's params are the client's choice. */
    CLIENT_AXIS
}

package dev.cantrip.world;

import dev.cantrip.error.CantripException;

/** A rule's code failed. While something listens for these, calls report failures here instead of throwing them. */
public record ErrorEvent(CantripException error) implements Event {
    public String message() {
        return String.valueOf(error.getMessage());
    }
}

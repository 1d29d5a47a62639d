package dev.cantrip.error;

/**
 * Unwinds a call that was interrupted from outside. The engine never takes it for a rule's failure, and the world may be
 * left in mid-step: restore a snapshot or a checkpoint before going on.
 */
public final class StoppedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StoppedException() {
        super("Stopped.");
    }
}

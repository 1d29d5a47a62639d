package dev.cantrip.net;

/** Why a client is to be disconnected, as a sentence that both sides can show. */
final class Disconnection extends Exception {
    private static final long serialVersionUID = 1;

    /** The link has failed, which is no fault of the client's, so it may come back. */
    final boolean isDrop;

    Disconnection(String reason) {
        this(reason, false);
    }

    private Disconnection(String reason, boolean isDrop) {
        super(reason, null, false, false);
        this.isDrop = isDrop;
    }

    static Disconnection drop(String reason) {
        return new Disconnection(reason, true);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}

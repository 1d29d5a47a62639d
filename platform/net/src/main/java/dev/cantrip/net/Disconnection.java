package dev.cantrip.net;

/** Why a client is to be disconnected, as a sentence that both sides can show. */
final class Disconnection extends Exception {
    private static final long serialVersionUID = 1;

    Disconnection(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}

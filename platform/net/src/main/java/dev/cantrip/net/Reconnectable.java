package dev.cantrip.net;

/**
 * A client's connection that can be made again. A {@link Client} that is given one comes back by itself after a drop, and
 * its server keeps its player meanwhile.
 */
public interface Reconnectable extends Connection {
    /**
     * Starts a new connection to the same server, without waiting. It holds what it is sent until it is open, and if it
     * cannot be opened it {@linkplain #ended ends}.
     */
    Reconnectable reconnect();
}

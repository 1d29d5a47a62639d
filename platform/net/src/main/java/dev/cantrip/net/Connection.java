package dev.cantrip.net;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One end of a link that carries whole messages, reliably and in order. Implement it to put Cantrip on a game's own
 * connection. Every method is called on the game's thread, and none may block.
 */
public interface Connection {
    /** No message, in either direction, has more bytes than this. */
    int LONGEST_MESSAGE = 64 * 1024;

    /** Queues a message, or drops it if the link has ended. The array is shared, and must not be changed. */
    void send(byte[] message);

    /** The next message that has arrived, or null. Those that arrived before the link ended are still given. */
    byte @Nullable [] receive();

    /** How many bytes were sent but have not left yet, by which a slow reader is told. */
    long backlog();

    /**
     * Why nothing more will arrive, as a sentence, once that is so. A transport that refuses what the peer sent says
     * why here and stays open for sending, so that the peer can be told before {@link #close}.
     */
    Optional<String> ended();

    /** Ends the link, after a brief attempt to deliver what was sent. A second call does nothing. */
    void close();
}

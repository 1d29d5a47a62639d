package dev.cantrip.world;

/** A listener's place in a game. */
public interface Subscription extends AutoCloseable {
    /** Stops listening. */
    @Override
    void close();
}

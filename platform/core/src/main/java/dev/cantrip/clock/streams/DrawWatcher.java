package dev.cantrip.clock.streams;

import java.util.List;

/** Is told how a world's random streams are used. It is no part of the world's state, so a restore leaves it in place. */
public interface DrawWatcher {
    /** The stream is about to be forced to a result. */
    default void forced(String stream) {}

    /** The stream is asked for a result of any kind, even one that is forced or will be taken back. */
    default void asked(String stream) {}

    /** A chance was left to luck, and the draw stands. */
    default void rolled(String stream, double probability, boolean succeeded) {}

    /**
     * A number was left to luck, and the draw stands.
     *
     * @param faces how many results it could have had: infinite, unless it is a whole number
     */
    default void drew(String stream, double faces) {}

    /**
     * A weighted choice was left to luck, and the draw stands.
     *
     * @param shares the probability of each item
     */
    default void chose(String stream, List<Double> shares, int index) {}
}

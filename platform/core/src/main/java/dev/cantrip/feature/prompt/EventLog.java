package dev.cantrip.feature.prompt;

import java.util.function.Predicate;

/** Takes the lines that a {@link Narrator} makes of events. */
public interface EventLog {
    /** The world's time, in seconds. */
    double time();

    void add(Change change);

    /**
     * Adds the line "who what".
     *
     * @param note stands apart at the end of the line, and may be empty
     */
    default void add(String who, Style style, String what, String note) {
        add(new Change.Happened(time(), who, style, what, note));
    }

    /**
     * For an event that explains the lines just before it. Those of the same entity and time that pass the test are given the
     * note in place of their cause. If there are none, the event gets a line of its own.
     */
    default void addOrAnnotate(Change event, Predicate<Change> madeByIt, String note) {
        add(event);
    }

    /** For what is worth seeing only as it happens, in {@code :play}. */
    default void addLive(Change change) {}
}

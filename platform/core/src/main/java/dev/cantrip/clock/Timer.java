package dev.cantrip.clock;

import dev.cantrip.error.Internal;

/** Something to do at a time. It is reused, so a periodic effect allocates nothing as it ticks. */
public abstract class Timer {
    /** The highest age that leaves room for the phase above it. */
    public static final long HIGHEST_AGE = (1L << 59) - 1;

    /** The phase, then the age. */
    final long order;

    long due = Flicks.NEVER;

    /** Its neighbours in the ring of its slot; itself, unless it is waiting. */
    Timer previous = this;

    Timer next = this;

    /** Of two timers due in the same instant and phase, the one with the lower {@code age} goes first. */
    @SuppressWarnings({"this-escape", "EnumOrdinal"})
    protected Timer(Phase phase, long age) {
        this.order = (long) phase.ordinal() << 60 | age;
    }

    /** Puts first the one that runs first within an instant. */
    public static int compare(Timer one, Timer other) {
        return Long.compare(one.order, other.order);
    }

    /** Does it run before that phase, within an instant? */
    @SuppressWarnings("EnumOrdinal")
    public final boolean runsBefore(Phase phase) {
        return order >>> 60 < phase.ordinal();
    }

    /** {@link Flicks#NEVER} unless it is waiting. */
    public final long due() {
        return due;
    }

    public abstract void run();

    /**
     * Reads the memory that {@link #run} is about to need, and changes nothing. In a large world that memory is seldom in the
     * processor's cache, and fetching it for many timers in a row takes little longer than for one.
     *
     * @return any number that depends on what was read, so that the reading is not optimised away
     */
    @Internal
    protected int readAhead() {
        return 0;
    }
}

package dev.cantrip.clock;

/** Something to do at a time. It is reused, so a periodic effect allocates nothing as it ticks. */
public abstract class Timer {
    final Phase phase;
    final long age;
    long due = Flicks.NEVER;
    int position = -1;

    /** Of two timers due in the same instant and phase, the one with the lower {@code age} goes first. */
    protected Timer(Phase phase, long age) {
        this.phase = phase;
        this.age = age;
    }

    /** {@link Flicks#NEVER} unless it is waiting. */
    public final long due() {
        return due;
    }

    public abstract void run();
}

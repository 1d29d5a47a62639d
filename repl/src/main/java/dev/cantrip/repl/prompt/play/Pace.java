package dev.cantrip.repl.prompt.play;

import dev.cantrip.world.Frames;
import java.util.function.LongSupplier;

/** Keeps frames in step with a real clock. A machine that cannot keep up slows the world, rather than falling behind. */
public final class Pace {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final double MOST_CATCH_UP_SECONDS = 0.25;

    private final Frames frames;
    private final LongSupplier nanoTime;
    private long asked;
    private double owed;

    public Pace(Frames frames, LongSupplier nanoTime) {
        this.frames = frames;
        this.nanoTime = nanoTime;
        asked = nanoTime.getAsLong();
    }

    /** How many frames have fallen due since it was last asked. */
    public int due() {
        long now = nanoTime.getAsLong();
        owed += Math.min((now - asked) / NANOS_PER_SECOND, MOST_CATCH_UP_SECONDS) * frames.rate();
        asked = now;
        int whole = (int) owed;
        owed -= whole;
        return whole;
    }

    /** In nanoseconds; negative if one is due already. */
    public long untilNext() {
        return (long) Math.ceil((1 - owed) / frames.rate() * NANOS_PER_SECOND) - (nanoTime.getAsLong() - asked);
    }
}

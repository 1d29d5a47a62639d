package dev.cantrip.world.calls;

import dev.cantrip.world.Metrics.FrameTimes;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.LongSupplier;

/** Times frames on the game's thread, for any thread to read. A frame inside another is part of it. */
public final class FrameClock {
    private static final int KEPT = 1000;

    private final LongSupplier nanos;
    private final long[] latest = new long[KEPT];
    private long count;
    private long total;
    private int depth;
    private long began;

    public FrameClock(LongSupplier nanos) {
        this.nanos = nanos;
    }

    public void begin() {
        if (depth++ == 0) {
            began = nanos.getAsLong();
        }
    }

    public void end() {
        if (--depth == 0) {
            record(nanos.getAsLong() - began);
        }
    }

    private synchronized void record(long length) {
        latest[(int) (count++ % KEPT)] = length;
        total += length;
    }

    public FrameTimes times() {
        long[] sorted;
        long frames;
        long sum;
        synchronized (this) {
            sorted = Arrays.copyOf(latest, (int) Math.min(count, KEPT));
            frames = count;
            sum = total;
        }
        Arrays.sort(sorted);
        return new FrameTimes(
                frames, Duration.ofNanos(sum), percentile(sorted, 50), percentile(sorted, 99), percentile(sorted, 100));
    }

    /** By nearest rank. */
    private static Duration percentile(long[] sorted, int percent) {
        return sorted.length == 0 ? Duration.ZERO : Duration.ofNanos(sorted[(sorted.length * percent + 99) / 100 - 1]);
    }
}

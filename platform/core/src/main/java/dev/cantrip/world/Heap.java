package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import java.lang.ref.WeakReference;
import java.util.Locale;

/**
 * Refuses a spawn while the heap still has room to report it. A JVM whose heap is nearly full of live objects collects
 * garbage for minutes before it fails.
 *
 * <p>Only a collection shows how much is live, and it pauses the whole program. So one is asked for only when the heap
 * looks full and the world has kept growing.
 */
@Internal
public final class Heap {
    private static final int ENTITIES_PER_LOOK = 8;
    private static final int LOOKS_OF_GROWTH = 8;

    // Shares of the heap's limit.
    private static final double LOOKS_FULL = 0.9;
    /** Ending a world takes room too, since each entity keeps its last values. */
    private static final double IS_FULL = 0.7;
    /** A program may live in a tight heap. It is the world that fills it only if this much comes while the world grows. */
    private static final double RISE = 0.05;

    private int lastLook;
    private int growth;

    /** The least that a collection has left since the world last shrank. */
    private double leastLive = 1;

    /** How many entities filled it. Remembering that spares each further refusal a collection. */
    private int fullAt = Integer.MAX_VALUE;

    Heap() {}

    /** How large the heap is and how to enlarge it, to follow a sentence about running out. */
    public static String advice() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return String.format(
                Locale.ROOT,
                "Is there an endless loop? If not, raise the heap from about %,d MB, as with JAVA_TOOL_OPTIONS=-Xmx%dg.",
                megabytes,
                2 * (megabytes / 1000 + 1));
    }

    /** @param entities how many live before the spawn */
    void checkRoom(int entities) {
        if (entities >= fullAt && used() > IS_FULL) {
            throw full(entities);
        }
        if (entities % ENTITIES_PER_LOOK == 0 && entities != lastLook) {
            growth = entities > lastLook ? growth + 1 : 0;
            leastLive = growth == 0 ? 1 : leastLive;
            lastLook = entities;
            fullAt = Integer.MAX_VALUE;
            if (growth >= LOOKS_OF_GROWTH && used() > LOOKS_FULL && collect() && isFull(used())) {
                fullAt = entities;
                throw full(entities);
            }
        }
    }

    private boolean isFull(double live) {
        leastLive = Math.min(leastLive, live);
        return live > LOOKS_FULL || (live > IS_FULL && live > leastLive + RISE);
    }

    private static CantripException full(int entities) {
        return new CantripException(
                String.format(Locale.ROOT, "The memory is nearly full, with %,d entities. %s", entities, advice()));
    }

    /** As a share of the heap's limit, garbage included. */
    private static double used() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }

    /** False if the JVM is set to ignore the request. */
    private static boolean collect() {
        var garbage = new WeakReference<>(new Object());
        System.gc();
        return garbage.refersTo(null);
    }
}

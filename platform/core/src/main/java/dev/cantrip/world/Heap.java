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
    private static final int ENTITIES_PER_LOOK = 128;
    private static final int LOOKS_OF_GROWTH = 4;
    private static final double LOOKS_FULL = 0.9;
    private static final double IS_FULL = 0.8;

    private int lastLook;
    private int growth;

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
            lastLook = entities;
            fullAt = Integer.MAX_VALUE;
            if (growth >= LOOKS_OF_GROWTH && used() > LOOKS_FULL && collect() && used() > IS_FULL) {
                fullAt = entities;
                throw full(entities);
            }
        }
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

package dev.cantrip.world.calls;

import dev.cantrip.error.CantripException;
import java.lang.ref.WeakReference;
import java.util.Locale;

/**
 * Refuses a spawn while the heap still has room to report it. A JVM whose heap is nearly full of live objects collects
 * garbage for minutes before it fails.
 *
 * <p>Only a collection shows how much is live, and it pauses the whole program. So one is asked for only when the heap
 * has stayed full while the world grew, through one of the JVM's own collections.
 */
public final class Heap {
    private static final int ENTITIES_PER_LOOK = 8;
    private static final int LOOKS_IN_A_ROW = 8;

    /** A share of the heap's limit. It leaves room to end the world, where each entity keeps its last values. */
    private static final double FULL = 0.7;

    /** A program may live in a tight heap. The world is to blame only if this much was taken while it grew. */
    private static final double RISE = 0.05;

    private int lastEntities;
    private double lastUsed;
    private int fullLooks;

    /** Since the world last shrank. */
    private double leastUsed = 1;

    /** How many entities filled it. Remembering that spares each further refusal a collection. */
    private int fullAt = Integer.MAX_VALUE;

    /** How large the heap is and how to enlarge it, to follow a sentence about running out. */
    public static String advice() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return String.format(
                Locale.ROOT,
                "Is there an endless loop? If not, raise the heap from about %,d MB, as with JAVA_TOOL_OPTIONS=-Xmx%dg.",
                megabytes,
                2 * (megabytes / 1000 + 1));
    }

    /** Refuses a spawn, in a world that already has that many entities, if the heap is nearly full. */
    public void checkRoom(int entities) {
        if (entities >= fullAt && used() > FULL) {
            throw full(entities);
        }
        if (entities % ENTITIES_PER_LOOK == 0 && entities != lastEntities) {
            fullAt = Integer.MAX_VALUE;
            if (staysFull(entities) && collect() && used() > Math.max(FULL, leastUsed + RISE)) {
                fullAt = entities;
                throw full(entities);
            }
        }
    }

    private boolean staysFull(int entities) {
        double used = used();
        boolean grew = entities > lastEntities;
        boolean collected = used < lastUsed;
        lastEntities = entities;
        lastUsed = used;
        leastUsed = grew ? Math.min(leastUsed, used) : used;
        fullLooks = grew && used > FULL ? fullLooks + 1 : 0;
        return collected && fullLooks > LOOKS_IN_A_ROW && used > leastUsed + RISE;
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

package dev.cantrip.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Holds a hit to the bytes that it may allocate, and an entity to those that it may keep. Unlike times, they do not depend on the
 * machine's load. A hit's fall as the compilers do their work, so each workload goes on until a round is within its limit.
 */
final class Allocation {
    private static final int ROUND = 20_000;
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private Allocation() {}

    /** Checks each mode in a JVM of its own, and returns whether all were within their limits. */
    static boolean check(Path dist) throws IOException, InterruptedException {
        boolean passed = true;
        for (boolean jit : Suite.JDK_25 ? List.of(false, true) : List.of(false)) {
            var java = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString());
            java.command().addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            java.command().addAll(Stopwatch.flags(dist, jit));
            java.command().addAll(List.of("-cp", System.getProperty("java.class.path"), Allocation.class.getName()));
            passed &= java.inheritIO().start().waitFor() == 0;
        }
        return passed;
    }

    public static void main(String[] args) {
        boolean passed = Boolean.getBoolean(ScriptedRules.JIT)
                ? Stream.of(
                                isWithin("W2js, JIT", 128, new ScriptExecution(), Hit::run),
                                isWithin("Arena hit, JIT", 1_920, new ArenaHit(), ArenaHit::run))
                        .allMatch(each -> each)
                : Stream.of(
                                report("An entity", Math.round(Footprint.bytesPerEntity()), Footprint.TARGET),
                                isWithin("W1", 0, new InstantModifier(), Hit::run),
                                isWithin("W2", 0, new JavaExecution(), Hit::run),
                                isWithin("W3", 256, new ApplyAndRemove(), ApplyAndRemove::run),
                                isWithin("W2js, interpreter", 640, new ScriptExecution(), Hit::run),
                                isWithin("Arena hit, interpreter", 9_500, new ArenaHit(), ArenaHit::run))
                        .allMatch(each -> each);
        System.exit(passed ? 0 : 1);
    }

    private static <W extends Workload> boolean isWithin(String name, long limit, W workload, Consumer<W> hit) {
        var threads = ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);
        long start = System.nanoTime();
        long bytes = Long.MAX_VALUE;
        try (workload) {
            while (bytes > limit && System.nanoTime() - start < PATIENCE.toNanos()) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < ROUND; i++) {
                    hit.accept(workload);
                }
                bytes = (threads.getCurrentThreadAllocatedBytes() - before) / ROUND;
            }
            workload.check();
        }
        return report(name, bytes, limit);
    }

    private static boolean report(String name, long bytes, long limit) {
        System.out.printf(
                "%s: %,d bytes, %s the limit of %,d.%n", name, bytes, bytes > limit ? "OVER" : "within", limit);
        return bytes <= limit;
    }
}

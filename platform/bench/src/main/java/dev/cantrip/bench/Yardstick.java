package dev.cantrip.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** X: one xorshift64 step. Each needs the one before, so its time follows the processor's speed and little else. */
@State(Scope.Thread)
public class Yardstick {
    private static final int STEPS = 1000;

    private long state = 88172645463325252L;

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public long run() {
        long x = state;
        for (int i = 0; i < STEPS; i++) {
            x ^= x << 13;
            x ^= x >>> 7;
            x ^= x << 17;
        }
        state = x;
        return x;
    }
}

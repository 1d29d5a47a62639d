package dev.cantrip.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link Kills}, with no lab. */
public class KillsInALoop extends Kills {
    public KillsInALoop() {
        game.define(SWING);
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public double run() {
        return inALoop(game.world(), KILL);
    }
}

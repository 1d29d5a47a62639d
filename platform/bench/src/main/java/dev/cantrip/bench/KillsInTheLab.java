package dev.cantrip.bench;

import dev.cantrip.lab.Lab;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link Kills}, in the lab on one thread. */
public class KillsInTheLab extends Kills {
    private final Lab lab = Lab.with(STATS, SWING, KILL);

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public double run() {
        return inTheLab(lab, KILL.name(), 1);
    }

    @Override
    public void close() {
        super.close();
        lab.close();
    }
}

package dev.cantrip.bench;

import dev.cantrip.lab.Lab;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link Duels}, in the lab on one thread. */
public class DuelsInTheLab extends Duels {
    private final Lab lab = Lab.open(ARENA);

    int threads() {
        return 1;
    }

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public double run() {
        return inTheLab(lab, "duel", threads());
    }

    @Override
    public void close() {
        super.close();
        lab.close();
    }
}

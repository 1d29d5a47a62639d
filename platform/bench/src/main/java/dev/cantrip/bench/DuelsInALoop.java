package dev.cantrip.bench;

import dev.cantrip.runtime.Project;
import dev.cantrip.world.Scenario;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link Duels}, with no lab. */
public class DuelsInALoop extends Duels {
    private final Project project = Project.open(ARENA);

    @Benchmark
    @OperationsPerInvocation(RUNS)
    public double run() {
        return inALoop(project.game().world(), project.game().registry().get(Scenario.KIND, "duel"));
    }

    @Override
    public void close() {
        super.close();
        project.close();
    }
}

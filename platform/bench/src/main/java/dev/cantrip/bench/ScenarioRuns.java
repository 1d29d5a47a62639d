package dev.cantrip.bench;

import dev.cantrip.lab.Lab;
import dev.cantrip.lab.Metric;
import dev.cantrip.lab.SimOptions;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.Trial;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.Map;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A scenario, repeated by the lab or by a bare loop. One operation is one run, and the mean of a result is checked. */
public abstract class ScenarioRuns extends Workload {
    /** Enough to check the result, where nothing is being measured. */
    private static final int FEW = 25;

    private final int measuredRuns;
    private final String result;
    private int runs = FEW;
    private double sum;
    private long count;

    /** Checks the result's mean. */
    abstract void check(double mean, long count);

    ScenarioRuns(int measuredRuns, String result) {
        this.measuredRuns = measuredRuns;
        this.result = result;
    }

    @Setup(Level.Trial)
    public void size(BenchmarkParams params) {
        runs = params.getWarmup().getCount() == 0 ? FEW : measuredRuns;
    }

    /** All that it takes to repeat a scenario at all: an empty world, a new seed and a sum. */
    final double inALoop(World world, Scenario scenario) {
        var trial = new Trial() {
            @Override
            public World world() {
                return world;
            }

            @Override
            public Map<String, Object> params() {
                return scenario.params();
            }

            @Override
            public Duration timeLimit() {
                return Duration.ofSeconds(60);
            }

            @Override
            public void result(String name, double value) {
                sum += name.equals(result) ? value : 0;
            }

            @Override
            public void result(String name, boolean value) {}
        };
        for (int i = 0; i < runs; i++) {
            world.reset();
            world.seed(++count * 0x2545F4914F6CDD1DL);
            scenario.run(trial);
        }
        return sum;
    }

    /** A whole simulation: loading its rules, the runs, the breakdown, the repeats and the statistics. */
    final double inTheLab(Lab lab, String scenario, int threads) {
        SimOptions options =
                SimOptions.defaults().withRuns(runs).withThreads(threads).withSeed(count);
        Metric metric = lab.simulate(scenario, options).metric(result);
        count += metric.count();
        sum += metric.mean() * metric.count();
        return sum;
    }

    @Override
    public final void check() {
        check(sum / count, count);
    }
}

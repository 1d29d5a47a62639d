package dev.cantrip.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each benchmark in a JVM of its own, and prints one table. A failed check ends the run with its exception. */
public final class Main {
    private static final List<Map.Entry<String, Class<?>>> BENCHMARKS = List.of(
            Map.entry("X", Yardstick.class),
            Map.entry("W1", InstantModifier.class),
            Map.entry("W2", JavaExecution.class),
            Map.entry("W2js", ScriptExecution.class),
            Map.entry("W3", ApplyAndRemove.class),
            Map.entry("W4", CrowdStep.class),
            Map.entry("P0", EngineAlone.class),
            Map.entry("P1", BinsAwake.class),
            Map.entry("P2", BinsAsleep.class));

    private record Schedule(int warmUps, int rounds, TimeValue each) {}

    private static final Schedule FULL = new Schedule(8, 5, TimeValue.seconds(1));
    private static final Schedule SMOKE = new Schedule(0, 1, TimeValue.milliseconds(100));

    private Main() {}

    public static void main(String[] args) throws RunnerException {
        boolean smoke = List.of(args).equals(List.of("--smoke"));
        if (!smoke && args.length > 0) {
            System.err.println("Usage: platform/bench/run [--smoke]");
            System.exit(2);
        }
        List<Table.Row> rows = new ArrayList<>();
        for (Map.Entry<String, Class<?>> benchmark : BENCHMARKS) {
            System.err.println("Running " + benchmark.getKey() + "...");
            rows.add(measure(benchmark.getKey(), benchmark.getValue(), smoke ? SMOKE : FULL));
        }
        System.out.printf(
                "JDK %s, %s %s, %d cores.%s%n%n%s",
                System.getProperty("java.version"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                smoke ? " Nothing was warmed up, so these figures mean nothing." : "",
                Table.of(rows));
    }

    private static Table.Row measure(String name, Class<?> benchmark, Schedule schedule) throws RunnerException {
        RunResult result = new Runner(new OptionsBuilder()
                        .include(Pattern.quote(benchmark.getName() + ".run"))
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        // The launcher's collector, and JavaScript's interpreter even on a JDK that could compile it.
                        .jvmArgsAppend("-XX:+UseSerialGC", "-Dtruffle.UseFallbackRuntime=true")
                        .warmupIterations(schedule.warmUps())
                        .warmupTime(schedule.each())
                        .measurementIterations(schedule.rounds())
                        .measurementTime(schedule.each())
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
        return new Table.Row(
                name,
                best(result.getPrimaryResult()),
                best(Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))));
    }

    /** Other work on the machine only ever adds to a figure, so the lowest round is the truest. */
    private static double best(Result<?> result) {
        return result.getStatistics().getMin();
    }
}

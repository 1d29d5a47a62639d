package dev.cantrip.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH run one benchmark in JVMs of its own. A failed check ends the run with its exception. */
final class Stopwatch {
    /** The time and the allocation of one operation. */
    record Timing(double nanos, double bytes) {}

    /** How many JVMs a benchmark gets, and how many seconds each warms up. */
    enum Pace {
        /** For what takes nanoseconds, where one JVM's compiled code differs most from the next one's. */
        SHORT(5, 2),
        LONG(3, 5),
        INTERPRETED(2, 12),
        JIT(1, 40),
        /** Has a large heap from the start, or the larger of two sizes would mostly time the collector. */
        ROOMY(1, 6);

        private final int forks;
        private final int warmUps;

        Pace(int forks, int warmUps) {
            this.forks = forks;
            this.warmUps = warmUps;
        }
    }

    private static final int ROUNDS = 3;

    private final Path dist;
    private final boolean smoke;

    /** What two tables both show is measured once. */
    private final Map<List<Object>, Timing> known = new HashMap<>();

    Stopwatch(Path dist, boolean smoke) {
        this.dist = dist;
        this.smoke = smoke;
    }

    /** Times the method {@code run}. */
    Timing time(Class<?> type, Pace pace) {
        return time(type, "run", pace);
    }

    Timing time(Class<?> type, String method, Pace pace) {
        return known.computeIfAbsent(List.of(type, method, pace), key -> measure(options(type, method, pace)));
    }

    /** Times a method whose class has the parameter {@code size}. */
    Timing time(Class<?> type, String method, int size) {
        return measure(options(type, method, Pace.ROOMY).param("size", Integer.toString(smoke ? size / 10 : size)));
    }

    private ChainedOptionsBuilder options(Class<?> type, String method, Pace pace) {
        System.err.println(
                "Running " + type.getSimpleName() + "." + method + (pace == Pace.JIT ? ", with the JIT" : "") + "...");
        List<String> flags = flags(dist, pace == Pace.JIT);
        if (pace == Pace.ROOMY && !smoke) {
            flags.addAll(List.of("-Xms4g", "-Xmn3g", "-XX:+AlwaysPreTouch"));
        }
        return new OptionsBuilder()
                .include(Pattern.quote(type.getCanonicalName() + "." + method) + "$")
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(smoke ? 1 : pace.forks)
                .jvmArgsAppend(flags.toArray(String[]::new))
                .warmupIterations(smoke ? 0 : pace.warmUps)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(smoke ? 1 : ROUNDS)
                .measurementTime(TimeValue.milliseconds(smoke ? 100 : 1000))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    static List<String> flags(Path dist, boolean jit) {
        List<String> flags =
                new ArrayList<>(List.of("-XX:+UseSerialGC", "-Dcantrip.examples=" + dist.resolve("scripts")));
        flags.addAll(
                jit
                        ? List.of(
                                "-XX:+UnlockExperimentalVMOptions",
                                "-XX:+EnableJVMCI",
                                "--upgrade-module-path=" + dist.resolve("jit"),
                                "-D" + ScriptedRules.JIT + "=true")
                        : List.of("-Dtruffle.UseFallbackRuntime=true"));
        return flags;
    }

    private static Timing measure(ChainedOptionsBuilder options) {
        try {
            RunResult result = new Runner(options.build()).runSingle();
            return new Timing(
                    best(result.getPrimaryResult()),
                    best(Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))));
        } catch (RunnerException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Other work on the machine only ever adds to a figure, so the lowest round is the truest. */
    private static double best(Result<?> result) {
        return result.getStatistics().getMin();
    }
}

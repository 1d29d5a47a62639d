package dev.cantrip.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;

/**
 * Launch to first result, on the JDK that runs this: the real launcher, which loads the arena and casts a Fireball,
 * against a JVM with no cache that asks GraalJS for {@code 1 + 1}.
 *
 * @param cantripNanos the best of the launcher's rounds
 * @param bareNanos the best of GraalJS's
 */
record StartUp(long cantripNanos, long bareNanos) {
    /** The program to beat. */
    static final class Bare {
        private Bare() {}

        public static void main(String[] args) {
            try (Context context = Context.newBuilder("js")
                    .option("engine.WarnInterpreterOnly", "false")
                    .build()) {
                System.out.println("sum " + context.eval("js", "1 + 1").asInt());
            }
        }
    }

    /** The two take turns, after one round that is not counted, in which the launcher makes its cache. */
    static StartUp measure(Path dist, int rounds) throws IOException, InterruptedException {
        var cantrip = new ProcessBuilder(
                dist.resolve("cantrip").toString(),
                "repl",
                dist.resolve("scripts/arena").toString());
        cantrip.environment().put("CANTRIP_JAVA_HOME", System.getProperty("java.home"));
        var bare = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-cp",
                bareClassPath(dist),
                Bare.class.getName());
        long cantripBest = Long.MAX_VALUE;
        long bareBest = Long.MAX_VALUE;
        for (int round = 0; round <= rounds; round++) {
            long cantripNanos = nanosUntil("goblin.Health", cantrip, "goblin.apply(Fireball, { source: hero })\n");
            long bareNanos = nanosUntil("sum 2", bare, "");
            if (round > 0) {
                cantripBest = Math.min(cantripBest, cantripNanos);
                bareBest = Math.min(bareBest, bareNanos);
            }
        }
        return new StartUp(cantripBest, bareBest);
    }

    /** Below 1 when Cantrip is the faster. */
    double ratio() {
        return (double) cantripNanos / bareNanos;
    }

    /** GraalVM's jars alone, since each other jar would slow its search for classes. */
    private static String bareClassPath(Path dist) throws IOException {
        String graal = "(polyglot|js-language|regex|icu4j|xz|truffle-\\w+|collections|jniutils|nativeimage|word)-.*";
        try (Stream<Path> jars = Files.list(dist.resolve("lib"))) {
            Path own = Path.of(Bare.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            List<String> entries = Stream.concat(
                            jars.filter(jar -> jar.toFile().getName().matches(graal)), Stream.of(own))
                    .map(Path::toString)
                    .toList();
            return String.join(File.pathSeparator, entries);
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    private static long nanosUntil(String result, ProcessBuilder command, String input)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = command.redirectErrorStream(true).start();
        try (Writer typed = process.outputWriter(UTF_8)) {
            typed.write(input);
        }
        long nanos = 0;
        var printed = new StringBuilder();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                printed.append('\n').append(line);
                if (nanos == 0 && line.contains(result)) {
                    nanos = System.nanoTime() - start;
                }
            }
        }
        if (process.waitFor() != 0 || nanos == 0) {
            throw new IllegalStateException(
                    command.command() + " should print '" + result + "', but printed:" + printed);
        }
        return nanos;
    }
}

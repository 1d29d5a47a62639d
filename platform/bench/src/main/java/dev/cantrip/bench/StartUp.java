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
 * @param uncachedNanos the best of the same command, on a JVM that is given no cache
 * @param bareNanos the best of GraalJS's
 */
record StartUp(long cantripNanos, long uncachedNanos, long bareNanos) {
    private static final String CAST = "goblin.apply(Fireball, { source: hero })\n";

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

    /** The three take turns, after one launch that is not counted, in which the launcher makes its cache. */
    static StartUp measure(Path dist, int rounds) throws IOException, InterruptedException {
        String arena = dist.resolve("scripts/arena").toString();
        var cantrip = new ProcessBuilder(dist.resolve("cantrip").toString(), "repl", arena);
        cantrip.environment().put("CANTRIP_JAVA_HOME", System.getProperty("java.home"));
        ProcessBuilder uncached = java(
                dist.resolve("lib") + File.separator + "*",
                "-Dcantrip.home=" + dist,
                "dev.cantrip.repl.cli.Main",
                "repl",
                arena);
        ProcessBuilder bare = java(bareClassPath(dist), Bare.class.getName());
        nanosUntil("goblin.Health", cantrip, CAST);
        var best = new StartUp(Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE);
        for (int round = 0; round < rounds; round++) {
            best = new StartUp(
                    Math.min(best.cantripNanos, nanosUntil("goblin.Health", cantrip, CAST)),
                    Math.min(best.uncachedNanos, nanosUntil("goblin.Health", uncached, CAST)),
                    Math.min(best.bareNanos, nanosUntil("sum 2", bare, "")));
        }
        return best;
    }

    /** Below 1 when Cantrip is the faster. */
    double ratio() {
        return (double) cantripNanos / bareNanos;
    }

    private static ProcessBuilder java(String classPath, String... arguments) {
        var java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-cp",
                classPath);
        java.command().addAll(List.of(arguments));
        return java;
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

    static long nanosUntil(String result, ProcessBuilder command, String input)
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

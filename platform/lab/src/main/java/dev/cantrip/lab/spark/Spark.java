package dev.cantrip.lab.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.lab.batch.BatchRunner;
import dev.cantrip.lab.spark.relay.JobFolder;
import dev.cantrip.lab.spark.relay.Relay;
import dev.cantrip.runtime.ProjectOptions;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The user's installation of Spark, and a master to submit to. */
public final class Spark {
    private static final String HOW_TO_GET = " Unpack a release from https://spark.apache.org/downloads.html, or run"
            + " 'pip install pyspark', and set SPARK_HOME to the folder that has bin/spark-submit and jars.";

    private static final Pattern OWN_JVM_OPTIONS = Pattern.compile("(?m)^[^#\\n]*(JavaOptions|-XX:\\+Use\\w+GC)");

    private final Master master;
    private final Map<String, String> environment;
    private final Path home;

    /** @throws CantripException if the environment's {@code SPARK_HOME} names no installation */
    public Spark(Master master, Map<String, String> environment) {
        this.master = master;
        this.environment = environment;
        String named = environment.getOrDefault("SPARK_HOME", "");
        if (named.isBlank()) {
            throw new CantripException("--spark needs Apache Spark, and SPARK_HOME is not set." + HOW_TO_GET);
        }
        home = Path.of(named).toAbsolutePath();
        for (Path part : List.of(program(), home.resolve("jars"))) {
            if (!Files.exists(part)) {
                throw new CantripException("SPARK_HOME is " + Names.quote(named) + ", which has no "
                        + home.relativize(part) + "." + HOW_TO_GET);
            }
        }
    }

    private Path program() {
        return home.resolve("bin").resolve(File.separatorChar == '\\' ? "spark-submit.cmd" : "spark-submit");
    }

    /**
     * Starts an application, which lasts until the runner is closed. Batches can be handed out before Spark is ready.
     *
     * @param name what the cluster lists it as
     * @param versions the project, and then any that it is set against
     * @param remark is told, on any thread, of a long wait for executors
     */
    public BatchRunner start(String name, List<Path> versions, ProjectOptions options, Consumer<String> remark) {
        master.checkReachable();
        try {
            JobFolder folder = JobFolder.create();
            Parcel.writeRelay(folder.relayJar());
            var relay = new RelayProcess(submit(name, folder), folder, master.url());
            try {
                Parcel.write(folder.parcel(), versions, options);
            } catch (IOException | RuntimeException e) {
                relay.close();
                throw e;
            }
            return new SparkRunner(relay, remark);
        } catch (IOException | UncheckedIOException e) {
            throw new CantripException("The job could not be made ready for Spark: " + e.getMessage() + ".");
        }
    }

    ProcessBuilder submit(String name, JobFolder folder) throws IOException {
        var submit = new ProcessBuilder(program().toString(), "--master", master.url(), "--deploy-mode", "client");
        if (!hasOwnJvmOptions()) {
            for (String side : List.of("driver", "executor")) {
                submit.command().addAll(List.of("--conf", "spark." + side + ".extraJavaOptions=" + jvmOptions()));
            }
        }
        submit.command()
                .addAll(List.of(
                        "--name",
                        name,
                        "--class",
                        Relay.class.getName(),
                        folder.relayJar().toUri().toString(),
                        folder.path().toString()));
        Map<String, String> variables = submit.environment();
        variables.clear();
        variables.putAll(environment);
        if (variables.getOrDefault("JAVA_HOME", "").isEmpty() && !hasJavaOnPath()) {
            variables.put("JAVA_HOME", System.getProperty("java.home"));
        }
        if (master.isLocal()) {
            variables.putIfAbsent("SPARK_LOCAL_IP", "127.0.0.1");
        }
        return submit;
    }

    /** The launcher's tuning of the compiler, and a collector that, like its own, is built for throughput. */
    private static String jvmOptions() {
        Stream<String> tuning = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches("-XX:\\w*Inline\\w*=\\d+"));
        return Stream.concat(Stream.of("-XX:+UseParallelGC"), tuning).collect(Collectors.joining(" "));
    }

    /** Whether the user's Spark configuration sets JVM options. Ours would override them, or add a second collector. */
    private boolean hasOwnJvmOptions() throws IOException {
        Path folder = Path.of(
                environment.getOrDefault("SPARK_CONF_DIR", home.resolve("conf").toString()));
        List<String> texts = new ArrayList<>(environment.values());
        for (Path file : List.of(folder.resolve("spark-defaults.conf"), folder.resolve("spark-env.sh"))) {
            if (Files.isReadable(file)) {
                texts.add(Files.readString(file, ISO_8859_1));
            }
        }
        return texts.stream().anyMatch(OWN_JVM_OPTIONS.asPredicate());
    }

    private boolean hasJavaOnPath() {
        return Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(folder -> new File(folder, "java").canExecute());
    }
}

package dev.cantrip.repl.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A user's shell, in a folder of the test's own, with the JDK that runs the tests. */
final class Shell {
    static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
    static final Path DIST = CHECKOUT.resolve("target/dist");

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();

    Shell(Path folder) {
        this.folder = folder;
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("CANTRIP_JAVA_HOME", System.getProperty("java.home"));
        environment.put("XDG_STATE_HOME", CHECKOUT.resolve("repl/target/state").toString());
        environment.put("PATH", DIST + ":" + System.getenv("PATH"));
    }

    Shell with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    Result run(String script) throws IOException, InterruptedException {
        try (Running running = start(script)) {
            return running.finish();
        }
    }

    Running start(String script) throws IOException {
        Running running = converse(script);
        running.process().getOutputStream().close();
        return running;
    }

    /** Leaves its standard input open. */
    Running converse(String script) throws IOException {
        Path streams = Files.createTempDirectory(Path.of("target"), "shell").toAbsolutePath();
        // A file, because a JVM in the C locale would spoil an argument that is not ASCII.
        Path file = Files.writeString(streams.resolve("script"), script);
        var builder = new ProcessBuilder("/bin/sh", file.toString())
                .directory(folder.toFile())
                .redirectOutput(streams.resolve("out").toFile())
                .redirectError(streams.resolve("err").toFile());
        builder.environment().putAll(environment);
        return new Running(builder.start(), streams);
    }

    /** Waits end after five minutes, only so that a hang fails the test. */
    record Running(Process process, Path streams) implements AutoCloseable {
        private static final int PATIENCE_SECONDS = 300;

        Result finish() throws InterruptedException {
            if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new AssertionError("still running, having printed:\n" + printed());
            }
            return new Result(process.exitValue(), read("out"), read("err"));
        }

        void await(String text) throws InterruptedException {
            for (int tries = 0; tries < PATIENCE_SECONDS * 10 && !printed().contains(text); tries++) {
                if (process.waitFor(100, TimeUnit.MILLISECONDS)) {
                    break;
                }
            }
            if (!printed().contains(text)) {
                throw new AssertionError("no '" + text + "' in:\n" + printed());
            }
        }

        String printed() {
            return read("out") + read("err");
        }

        private String read(String stream) {
            try {
                return new String(Files.readAllBytes(streams.resolve(stream)), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void close() {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}

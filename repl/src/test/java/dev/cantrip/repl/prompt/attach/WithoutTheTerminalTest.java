package dev.cantrip.repl.prompt.attach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attach.LivePrompt;
import dev.cantrip.repl.prompt.console.Console;
import dev.cantrip.runtime.Project;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host has the runtime and the prompt's jar, and none of the command line's libraries. */
@Tag("slow")
class WithoutTheTerminalTest {
    private static final String LEFT_OUT =
            ".*(jline|picocli|diff-utils|chromeinspector|netty|commons-math|jmustache|[/\\\\]lab([/\\\\].*)?$|cantrip-lab).*";

    /** The host, which runs until its input ends. */
    static final class Server {
        private Server() {}

        public static void main(String[] arguments) throws IOException, InterruptedException {
            try (Project project = Project.open(Path.of(arguments[0]))) {
                project.runScene();
                System.out.println(LivePrompt.open(project).socket());
                while (System.in.available() == 0) {
                    project.poll();
                    project.game().world().advance(0.01);
                    Thread.sleep(10);
                }
            }
        }
    }

    @Test
    void everyCommandWorksOrIsRefused(@TempDir Path scratch) throws Exception {
        Path project = Files.createDirectory(scratch.resolve("game"));
        Files.writeString(project.resolve("main.js"), LiveGame.RULES);
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.matches(LEFT_OUT))
                .collect(Collectors.joining(File.pathSeparator));
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath,
                        Server.class.getName(),
                        project.toString())
                .redirectError(scratch.resolve("errors").toFile());
        builder.environment().put(SocketFolder.VARIABLE, scratch.toString());
        Process server = builder.start();
        try {
            String socket = server.inputReader().readLine();
            assertThat(socket).as(Files.readString(scratch.resolve("errors"))).isNotNull();
            var out = new StringWriter();
            var err = new StringWriter();
            String input = String.join(
                    "\n",
                    "rat.apply(Burn)",
                    ":why",
                    ":log",
                    ":show",
                    ":show rat",
                    ":show Burn",
                    ":list",
                    ":help",
                    ":help effect",
                    ":plot rat.Health",
                    ":odds 2d6",
                    ":watch rat.name",
                    ":unwatch",
                    ":profile rat.apply(Hit)",
                    ":metrics",
                    ":plugin list",
                    ":reload",
                    ":save '" + scratch.resolve("kept.json") + "'",
                    "effect('Boon', { duration: 1 })",
                    ":keep Boon main.js",
                    ":view",
                    ":sim duel",
                    ":play");
            Console piped = Console.piped(
                    new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintWriter(out), new PrintWriter(err));

            AttachedPrompt.find(SocketFolder.inside(scratch), List.of(project), "")
                    .run(piped, Duration.ofMinutes(1), false);

            assertThat(out.toString()).contains("Kept effect 'Boon'");
            assertThat(err.toString().lines().filter(line -> !line.contains("Still waiting")))
                    .allMatch(line -> line.matches(".*(does not work on a live game|bod(y|ies)).*"));
            server.getOutputStream().write('\n');
            server.getOutputStream().close();
            assertThat(server.waitFor()).isZero();
            assertThat(Path.of(socket).getParent()).doesNotExist();
        } finally {
            server.destroyForcibly();
        }
    }
}

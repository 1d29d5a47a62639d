package dev.cantrip.repl.cli;

import static dev.cantrip.repl.cli.Result.ofCantrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.graalvm.shadowed.org.json.JSONObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ToolOptionsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { attributeSet, effect, scenario, spawn } from 'cantrip';
                const Stats = attributeSet('Stats', { Health: 100 });
                effect('Hit', { modifiers: [{ attribute: 'Health', subtract: 1 }] });
                export function hit() { return spawn('bat', { sets: [Stats] }).apply('Hit').ok; }
                scenario('duel', () => ({ landed: hit() }));
                function broken() { return null.x; }
                scenario('broken', () => ({ landed: broken() }));
                export default () => { hit(); };
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "--inspect,9229,.",
        "--inspect src,9229,src",
        "--inspect 9300 src,9300,src",
        "src --inspect=localhost:0,0,src"
    })
    void thePortIsOptional(String line, int port, String project) {
        var command = new RunCommand(null);
        new CommandLine(command).parseArgs(line.split(" ", -1));

        assertThat(command.tools.port).isEqualTo(port);
        assertThat(command.target.path).isEqualTo(Path.of(project));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run --inspect=abc          | takes a port up to 65535
            run --inspect 70000        | takes a port up to 65535
            run --inspect=0.0.0.0:9229 | listens only on 127.0.0.1
            sim . duel --inspect       | name it with --replay
            """)
    void aWrongCallIsRefused(String line, String message) {
        assertThat(ofCantrip((Object[]) line.split(" ", -1)).exited(2).err()).contains(message);
    }

    @Test
    void aBusyPortIsOneSentence() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(ofCantrip("run", folder, "--inspect=" + taken.getLocalPort())
                            .exited(1)
                            .err())
                    .hasLineCount(1)
                    .contains("127.0.0.1:" + taken.getLocalPort(), "in use", "--inspect=0");
        }
    }

    @Test
    void aProfileGoesToStandardError() {
        Result result = ofCantrip("run", folder, "--profile").exited(0);

        assertThat(result.out()).isEmpty();
        assertThat(result.err()).containsPattern(" 1  effect 'Hit' +main.js:3").containsPattern(" 1  hit +main.js:4");
    }

    @Test
    void anAsyncFunctionHasOneRowThatCountsItsCalls() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                async function twice() { await 1; await 2; }
                async function optional(delay = 0) { await delay; }
                for (let i = 0; i < 3; i++) await twice();
                await optional();
                export default () => {};
                """);

        assertThat(ofCantrip("run", folder, "--profile").exited(0).err())
                .containsOnlyOnce("twice")
                .contains(" 3  twice ")
                .contains(" 1  optional ");
    }

    @Test
    void aProfileAddsUpTheFilesOfTests() throws IOException {
        for (String name : new String[] {"a.test.js", "b.test.js"}) {
            Files.writeString(
                    folder.resolve(name),
                    "import { test } from 'cantrip'; import { hit } from './main.js'; test('t', () => { hit(); });");
        }

        assertThat(ofCantrip("test", folder, "--profile").exited(0).err())
                .containsOnlyOnce("effect 'Hit'")
                .containsPattern(" 2  effect 'Hit'")
                .containsPattern(" 2  hit ");
    }

    @Test
    void aProfileAddsUpTheThreadsOfASimulation() {
        String table = ofCantrip("sim", folder, "duel", "--runs=500", "--threads=2", "--profile")
                .exited(0)
                .err();

        // A simulation repeats a few of its runs, to check them.
        assertThat(table).containsOnlyOnce("effect 'Hit'").containsPattern(" [5-9]\\d\\d  effect 'Hit'");
    }

    @Test
    void aFailedRunOfASimulationHasItsStack() {
        assertThat(ofCantrip("sim", folder, "broken").exited(1).err())
                .containsSubsequence("at broken (main.js:6:", "at main.js:7:");
    }

    @Test
    void aNewProjectGetsALaunchConfigurationUnlessItHasOne() throws IOException {
        ofCantrip("new", "project", folder.resolve("fresh")).exited(0);
        Path own = Files.createDirectories(folder.resolve("used/.vscode")).resolve("launch.json");
        Files.writeString(own, "mine");
        ofCantrip("new", "project", folder.resolve("used")).exited(0);

        JSONObject first = new JSONObject(Files.readString(folder.resolve("fresh/.vscode/launch.json")))
                .getJSONArray("configurations")
                .getJSONObject(0);
        assertThat(first.getString("runtimeExecutable")).isEqualTo("cantrip");
        assertThat(first.getJSONArray("runtimeArgs")).containsExactly("run", "--inspect");
        assertThat(own).hasContent("mine");
    }
}

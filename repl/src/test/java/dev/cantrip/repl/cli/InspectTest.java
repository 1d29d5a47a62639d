package dev.cantrip.repl.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.cli.process.Installation;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.repl.terminal.Palette;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Debugs with chrome-remote-interface, as {@code devtools.mjs} says. It needs Node.js, and {@code npm ci}. */
@Tag("slow")
@Timeout(300)
class InspectTest {
    private static final String RULES = """
            import { attributeSet, effect, scenario, spawn } from 'cantrip';
            const Stats = attributeSet('Stats', { Health: 100, Armor: 25 });
            function mitigate(damage, target) {
              const parts = [2 ** 1, damage / 2]; return damage - target.Armor;
            }
            effect('Hit', {
              modifiers: [
                { attribute: 'Health', subtract: ({ target }) => mitigate(30, target) },
              ],
            });
            export function hit(Armor = 25) {
              const bat = spawn({ sets: [Stats], attributes: { Armor } });
              bat.apply('Hit');
              return { health: bat.Health };
            }
            scenario('duel', () => hit());
            export default () => { console.log(hit().health, hit(10).health); };
            """;

    private Path folder;
    private Path main;

    @BeforeEach
    void writeProject(@TempDir Path parent) throws IOException {
        folder = Files.createDirectory(parent.toRealPath().resolve("my game"));
        main = Files.writeString(folder.resolve("main.js"), RULES);
        Files.writeString(
                folder.resolve("hit.test.js"),
                "import { test } from 'cantrip'; import { hit } from './main.js'; test('t', () => { hit(); });");
    }

    /** Runs a command while the client follows that plan. The result has what the client saw, and then the command's output. */
    private Result debug(String command, String plan) throws Exception {
        var out = new StringWriter();
        var err = new StringWriter();
        var cli = new Cli(
                new Installation(Shell.DIST, Shell.CHECKOUT.resolve("scripts"), "cantrip", "1.2.3"),
                new Output(new PrintWriter(out), Palette.PLAIN, new PrintWriter(err), Palette.PLAIN));
        String[] arguments = Stream.of((command + " --inspect=0").split(" ", -1))
                .map(word -> word.equals(".") ? folder.toString() : word)
                .toArray(String[]::new);
        var status = new FutureTask<>(() -> cli.execute(arguments));
        var game = new Thread(status);
        game.setDaemon(true);
        game.start();
        while (!err.toString().contains("Waiting for a debugger")) {
            assertThat(status.isDone()).as(err.toString()).isFalse();
            Thread.sleep(10);
        }
        Matcher port = Pattern.compile("ws://127\\.0\\.0\\.1:(\\d+)/").matcher(err.toString());
        assertThat(port.find()).isTrue();
        String url = main.toUri().toString();
        Process client = new ProcessBuilder("node", "src/test/resources/devtools.mjs", port.group(1), url, plan)
                .redirectErrorStream(true)
                .start();
        String seen = new String(client.getInputStream().readAllBytes(), UTF_8);
        assertThat(client.waitFor()).as(seen).isZero();
        return new Result(status.get(), seen + out, err.toString());
    }

    private List<String> seen(String plan) throws Exception {
        return debug("run .", plan).exited(0).out().lines().toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"run .", "test .", "sim . duel --replay 1"})
    void itStopsInACalculationAndReadsAnAttribute(String command) throws Exception {
        assertThat(debug(command, "armor").exited(0).out()).startsWith("subtract 8:54 Armor 25\n");
    }

    @Test
    void aFileIsShownAsWrittenAndALineStopsOnceForEachCall() throws Exception {
        assertThat(seen("written"))
                .containsExactly(
                        "mitigate 4:3", "as written", "may stop at 3,39", "mitigate 4:39", "mitigate 4:3", "95 80");
    }

    @Test
    void aBreakpointInTheMiddleOfALineOfTypeScriptStaysThere() throws Exception {
        Files.delete(main);
        main = Files.writeString(folder.resolve("main.ts"), RULES.replace("2 ** 1, damage / 2", "damage as number"));

        assertThat(seen("written"))
                .containsExactly(
                        "mitigate 4:3", "as written", "may stop at 3,37", "mitigate 4:37", "mitigate 4:3", "95 80");
    }

    @Test
    void aConditionCanReadAParameterThatIsTakenApart() throws Exception {
        assertThat(seen("condition")).containsExactly("subtract 8:54 Armor 10", "95 80");
    }

    @Test
    void aGetterCanBeClickedAndWhatIsOnlyBeingTypedChangesNothing() throws Exception {
        assertThat(seen("values")).containsExactly("clicked 25", "typing refused", "95 80");
    }

    @Test
    void limitsWaitWhileItIsPaused() throws Exception {
        assertThat(seen("spend")).containsExactly("allocated 600 MB", "95 80");
    }

    @Test
    void withNoBreakpointItStopsAtTheStartAndGoesOnWhenTheClientLeaves() throws Exception {
        assertThat(seen("leave")).containsExactly("2:1", "95 80");
    }

    @Test
    void aDebuggerStatementIsTheFirstStop() throws Exception {
        Files.writeString(folder.resolve("main.js"), RULES.replace("  const parts", "  debugger; const parts"));

        assertThat(seen("leave")).containsExactly("mitigate 4:3", "95 80");
    }

    @Test
    void anEndlessLoopIsStillStoppedAfterAPause() throws Exception {
        Files.writeString(folder.resolve("main.js"), RULES.replace("return damage", "for (;;); return damage"));

        assertThat(debug("run .", "armor").exited(1).err()).contains("It was stopped after");
    }

    @Test
    void thePortServesOnlyThisMachinesNamesAndOneClient() throws Exception {
        assertThat(seen("guards")).containsExactly("other host 403", "second client refused", "95 80");
    }
}

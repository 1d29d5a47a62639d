package dev.cantrip.repl.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.cli.arguments.LinkOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A server and its clients, each a process of its own. */
@Tag("slow")
@Timeout(600)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The launcher is a shell script.")
class MultiplayerIT {
    /** The janitors start in reach of the bin, so that no step depends on how long a key is held. */
    private static final String BY_THE_BIN = """
            import { on } from 'cantrip';
            on('player', ({ player, change }) => {
              if (change === 'joined') player.entity.body.teleport([1, 0.8, -1]);
            });
            """;

    @TempDir
    Path folder;

    private Shell shell;
    private final List<AutoCloseable> started = new ArrayList<>();

    /** A client whose prompt is held in conversation through a pipe. */
    private static final class Visitor {
        final Shell.Running running;
        int questions;

        Visitor(Shell.Running running) {
            this.running = running;
        }

        void type(String line) throws IOException {
            running.process().getOutputStream().write((line + "\n").getBytes(UTF_8));
            running.process().getOutputStream().flush();
        }

        String ask(String expression) throws Exception {
            String mark = "answer " + ++questions;
            type("console.log(`" + mark + " is ${" + expression + "}, said " + mark + ".`)");
            running.await("said " + mark + ".");
            Matcher answer = Pattern.compile(mark + " is (.*), said").matcher(running.printed());
            assertThat(answer.find()).isTrue();
            return answer.group(1);
        }

        void await(String condition) throws Exception {
            while (!ask(condition).equals("true")) {
                type(":advance 0.1");
            }
        }

        void tap(String key) throws IOException {
            type(
                    "world.players.find((player) => me.is(player.entity)).press('%1$s'); world.players.find((player) => me.is(player.entity)).release('%1$s')"
                            .formatted(key));
        }

        Result leave() throws Exception {
            running.process().getOutputStream().close();
            return running.finish();
        }
    }

    @BeforeEach
    void copyTheExamples() throws Exception {
        shell = new Shell(folder).with("DIST", Shell.DIST.toString());
        shell.run("cp -R \"$DIST/scripts/trash-bin\" \"$DIST/scripts/arena\" .").exited(0);
    }

    @AfterEach
    void stopAll() throws Exception {
        for (AutoCloseable process : started) {
            process.close();
        }
    }

    private Served serve(String arguments) throws Exception {
        Served served = Served.start(shell, "cantrip serve --port 0 --timeout 300 " + arguments);
        started.add(served);
        return served;
    }

    private Visitor connect(Served server, String arguments) throws IOException {
        Shell.Running running =
                shell.converse("exec cantrip connect --timeout 300 " + server.address() + " " + arguments);
        started.add(running);
        return new Visitor(running);
    }

    @Test
    void threeClientsAgreeOnABinThatOneOfThemCarriesAndTips() throws Exception {
        Files.writeString(folder.resolve("trash-bin/near.js"), BY_THE_BIN);
        Served server = serve("trash-bin/near.js");
        Visitor ann = connect(server, "trash-bin/near.js --name ann");
        Visitor bob = connect(server, "trash-bin/near.js --name bob");
        ann.await("world.entities.filter((each) => each.name.startsWith('janitor')).length === 3");
        bob.await("bin.container.count() === 1");

        ann.tap("E");
        bob.tap("E");
        String holders =
                "world.entities.filter((each) => each.name.startsWith('janitor') && each.state('Hands') !== 'Empty')";
        for (Visitor each : List.of(ann, bob)) {
            each.await("bin.body.position[1] > 1.2");
            assertThat(each.ask(holders + ".length")).isEqualTo("1");
        }
        String holder = ann.ask(holders + "[0].name");
        Visitor carrier = ann.ask("me.name").equals(holder) ? ann : bob;
        assertThat(carrier.ask("me.name")).isEqualTo(holder);

        Visitor late = connect(server, "trash-bin/near.js --lag 100");
        List<Visitor> all = List.of(ann, bob, late);
        for (Visitor each : all) {
            assertThat(each.ask("[bin.container.count(), bin.container.contents, " + holders + "]"))
                    .isEqualTo("1,sample2," + holder);
        }

        carrier.tap("T");
        for (Visitor each : all) {
            each.await("bin.container.count() === 0");
            assertThat(each.running.printed()).contains("bin  loses sample2");
        }
        assertThat(carrier.leave().exited(0).err()).isEmpty();
        late.await("world.entity('" + holder + "') === undefined");
        assertThat(server.stop().exited(0).err())
                .contains("'ann' joined.", "'bob' joined.", "left. The server stopped.");
        assertThat(late.running.finish().exited(1).err()).isEqualTo("The server stopped.\n");
    }

    @Test
    void aFightIsSavedOnStoppingAndGoesOnFromTheSave() throws Exception {
        shell.with(LinkOptions.TOKEN_VARIABLE, "sesame");
        Served first = serve("arena --save fight.json");
        Visitor ann = connect(first, "arena --name ann");
        Visitor bob = connect(first, "arena --name bob");
        ann.tap("F");
        bob.await("goblin.Health < 100");
        bob.await("!goblin.has('State.Burning')");
        String health = bob.ask("goblin.Health");

        assertThat(connect(first, "arena --token barley").leave().exited(1).err())
                .contains("token")
                .hasLineCount(1);
        assertThat(first.stop().exited(0).out()).contains("Saved 5 entities at ");

        Served second = serve("arena --restore fight.json --grace 1");
        Visitor again = connect(second, "arena --name ann");
        assertThat(again.ask("goblin.Health")).isEqualTo(health);

        second.close();
        assertThat(again.running.finish().exited(1).err())
                .containsSubsequence("Lost the server. ", "Reconnecting.", "The grace period of 1 s is over.")
                .hasLineCount(2);
    }
}

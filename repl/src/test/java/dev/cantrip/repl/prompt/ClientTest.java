package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.net.NetOptions;
import dev.cantrip.net.tcp.TcpConnection;
import dev.cantrip.runtime.Host;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A client's prompt, on a thread of its own, while the test's thread is the server. */
@Timeout(200)
class ClientTest {
    private static final NetOptions PATIENT = NetOptions.defaults().withTimeout(Duration.ofMinutes(5));
    private static final String GAME = """
            import { ability, attributeSet, effect, on, spawn } from 'cantrip';
            const Vitals = attributeSet('Vitals', { Health: 100, Mana: { base: 50, replicate: 'owner' } });
            const Zap = effect('Zap', { modifiers: [{ attribute: 'Health', subtract: 7 }] });
            const Cast = ability('Cast', { cost: { Mana: 20 }, activate: ({ self }) => self.links.target.apply(Zap) });
            const Cheat = ability('Cheat', { guard: () => false });
            on('player', ({ player, change }) => {
              if (change === 'left') return;
              player.possess(spawn('mage', { sets: [Vitals], abilities: [Cast, Cheat] }));
              player.entity.links.target = spawn('rat', { sets: [Vitals] });
            });
            """;

    record Purse(double gold, double debt) {}

    private static final StateKey<Entity, Purse[]> PURSES =
            StateKey.perEntity("purse", Purse[].class, entity -> new Purse[] {new Purse(0, 0)});

    private ProjectOptions options = ProjectOptions.defaults();
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private Project project;
    private Host host;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        project = Project.open(Files.writeString(folder.resolve("main.js"), GAME));
        host = project.serve(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), PATIENT);
    }

    @AfterEach
    void stop() {
        host.close();
        project.close();
    }

    private int connect(String name, String input, Runnable eachFrame) throws InterruptedException {
        Prompt prompt = Prompt.on(project.folder(), options)
                .joining(mine -> mine.join(TcpConnection.open(host.address()), name, PATIENT));
        var status = CompletableFuture.supplyAsync(() -> prompt.run(
                new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintWriter(out), new PrintWriter(err)));
        for (; !status.isDone(); Thread.sleep(2)) {
            host.receive();
            eachFrame.run();
            project.game().world().frames().run(1);
            host.publish();
        }
        return status.join();
    }

    @Test
    void whatTheLastLineAskedForIsNarratedBeforeLeaving() throws Exception {
        assertThat(connect("o'brien \\ \"the ${1}\"", "me.name\nme.activate(Cast)\n", () -> {}))
                .isZero();

        assertThat(out.toString().replaceAll(" +", " ")).contains("'mage'", "mage.Mana 50 → 30", "rat.Health 100 → 93");
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aRejectionComesWithTheServersReason() throws Exception {
        connect("ann", "me.activate(Cheat)\n", () -> {});

        assertThat(out.toString().lines())
                .filteredOn(line -> line.contains("Cheat refused"))
                .singleElement()
                .asString()
                .contains("guard");
    }

    @Test
    void commandsThatNeedTheAuthoritySaySo() throws Exception {
        List<String> commands = List.of(
                ":undo", ":reset", ":reload", ":load", ":save", ":restore", ":export", ":sim", ":plugin install");

        assertThat(connect("ann", String.join("\n", commands) + "\n:show me\n:show rat\n:play bob", () -> {}))
                .isEqualTo(1);

        assertThat(commands)
                .allSatisfy(command -> assertThat(err.toString()).contains(command + " does not work on a client"));
        assertThat(err.toString())
                .contains("A client plays only as its own player, 'ann'.")
                .hasLineCount(10);
        assertThat(out.toString().replaceAll("\\s+", " ")).containsSubsequence("mage", "Mana 50", "rat", "Mana ?");
    }

    @Test
    void aFeaturesStateIsShownOnlyAsFarAsItIsSentAndItsCommandKnowsMe() throws Exception {
        CommandParameter<Entity> who = CommandParameter.entity("ENTITY");
        options = options.withSource(Source.named("bank").add(game -> {
            var codec = Codecs.record(Purse.class)
                    .field("gold", Codecs.NUMBER)
                    .sentTo(Replicate.OWNER)
                    .field("debt", Codecs.NUMBER);
            game.state(PURSES).stored(codec, held -> held[0], (held, purse) -> held[0] = purse);
            game.on(
                    EntityEvent.class,
                    event -> PURSES.change(event.entity(), () -> PURSES.of(event.entity())[0] = new Purse(12, 99)));
            game.prompt()
                    .command(
                            "who",
                            "Name it.",
                            ":who me",
                            List.of(who),
                            line -> List.of(Text.of("It is " + line.get(who))));
        }));
        stop();
        project = Project.open(project.folder(), options);
        host = project.serve(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), PATIENT);

        assertThat(connect("ann", ":show me\n:show rat\n:who me\n", () -> {})).isZero();

        assertThat(out.toString().replaceAll("\\s+", " "))
                .containsSubsequence("mage", "purse gold 12", "rat", "It is mage")
                .containsOnlyOnce("purse")
                .doesNotContain("debt");
    }

    @Test
    void losingTheServerEndsEvenALongWait() {
        Runnable kick = () -> {
            if (out.toString().contains("waiting")) {
                host.server().disconnectAll("Closing time.");
            }
        };

        assertThatThrownBy(() -> connect("ann", "'waiting'\n:advance 1h\n'too late'\n", kick))
                .cause()
                .isInstanceOf(CantripException.class)
                .hasMessage("Closing time.");
        assertThat(out.toString()).doesNotContain("too late");
    }

    @Test
    void whatAClientIsNotSentIsNotStatedAsFact() throws Exception {
        project.game().world().players().add("bob");
        project.game().world().entities().forEach(entity -> entity.destroy());
        connect("ann", ":why rat Mana\n:plot rat.Mana\n:why me Cheat\n:show bob\n", () -> {});
        assertThat(err.toString().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("The server does not send rat.Mana to this client."));
        assertThat(out.toString()).contains("left to the server", "player bob").doesNotContain("No context");
    }

    @Test
    void helpListsOnlyWhatAClientCanDo() throws Exception {
        connect("ann", ":help\n:help undo\n", () -> {});

        assertThat(out.toString()).contains(":show", ":play").doesNotContain(":undo", ":save", ":sim", ":watch");
        assertThat(err.toString()).contains(":undo does not work on a client");
    }
}

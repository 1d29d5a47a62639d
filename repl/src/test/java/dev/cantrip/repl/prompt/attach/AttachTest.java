package dev.cantrip.repl.prompt.attach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.prompt.attach.LiveGame.Piped;
import dev.cantrip.repl.prompt.attach.Message.Kind;
import dev.cantrip.world.AttributeEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AttachTest {
    @TempDir
    Path scratch;

    private LiveGame game;

    @BeforeEach
    void start() throws IOException {
        game = new LiveGame(scratch);
    }

    @AfterEach
    void stop() {
        game.close();
    }

    @Test
    void pipedLinesActOnTheGameAndAFailedOneIsNotRolledBack() {
        assertThat(game.pipe("rat.apply(\n  Hit)\nconsole.log('hello')\n"))
                .isEqualTo(new Piped(0, "rat.Health 100 → 90 Hit\nhello\n", ""));
        Piped failed = game.pipe("\nrat.apply(Hit); nothing\n:quit\nrat.apply(Hit)\n");

        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.err()).contains("line 2 'nothing' is not defined.", "never rolled back");
        assertThat(game.health()).isEqualTo(80);
        assertThat(game.console).isEmpty();
    }

    @Test
    void whatWouldMoveTheClockOrRewindTheWorldIsRefusedButNotToTheHost() throws IOException {
        String before = game.world.hash();
        try (var user = game.new User(scratch)) {
            for (String line : List.of(
                    ":undo",
                    ":reset",
                    ":restore x.json",
                    ":adv 1",
                    ":play",
                    ":sim duel",
                    ":chart x over x=1..2",
                    ":table x over x=1..2",
                    ":export a.test.js",
                    ":odds rat.Health",
                    ":profile :advance 1",
                    "world.advance(1)",
                    "world.frames(1)",
                    "world.advanceUntil(() => false, 1)",
                    "world.reset()",
                    "world.seed(2)",
                    "world.restore(world.snapshot())",
                    "odds(() => 1)",
                    "test('t', () => {})",
                    ":watch rat.apply(Hit)",
                    ":watch try { rat.apply(Hit) } catch { rat.apply(Hit) }")) {
                assertThat(user.type(line)).as(line).containsIgnoringCase("on a live game");
            }
            assertThat(user.type(":odds 2d4")).contains("mean 5");
            assertThat(game.world.hash()).isEqualTo(before);
            game.world.advance(2);
            assertThat(user.type("world.time")).isEqualTo("2\n");
        }
    }

    @Test
    void aLineIsStoppedAtItsTimeLimit() {
        Piped piped = game.pipe("while (true) {}\n", Duration.ofMillis(200));

        assertThat(piped.err()).contains("stopped after running for 0.2 s, the limit for a line on a live game");
        assertThat(game.pipe("1 + 1\n").out()).isEqualTo("2\n");
    }

    @Test
    void ctrlCStopsTheUsersOwnLineAndNoOtherUsers() throws Exception {
        try (var ann = game.new User(scratch);
                var bob = game.new User(scratch)) {
            ann.send(Kind.LINE, "console.log('begun'); while (true) {}", 0, 80);
            var interrupted = CompletableFuture.runAsync(
                    () -> {
                        awaitMessage(ann);
                        ann.send(Kind.INTERRUPT);
                    },
                    Link::inBackground);
            game.pollUntil(interrupted::isDone);
            assertThat(ann.untilAnswer()).isEqualTo("Stopped.\n");

            ann.send(
                    Kind.LINE,
                    "console.log('begun'); for (const end = 3e5; (globalThis.n = (globalThis.n ?? 0) + 1) < end; ); n",
                    0,
                    80);
            interrupted = CompletableFuture.runAsync(
                    () -> {
                        awaitMessage(ann);
                        bob.send(Kind.INTERRUPT);
                    },
                    Link::inBackground);
            game.pollUntil(interrupted::isDone);
            assertThat(ann.untilAnswer()).isEqualTo("300000\n");
        }
    }

    private static void awaitMessage(LiveGame.User user) {
        try {
            Message.read(user.channel);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void theGamesOwnEventsGoToTheLogAloneAndOnlyWhileSomeoneIsThere() throws IOException {
        assertThat(game.world.trace().isOn()).isFalse();
        try (var user = game.new User(scratch)) {
            user.type("rat.apply(Burn)");
            user.type("rat.apply(Hit)");
            user.type(":profile");
            game.world.advance(2);

            assertThat(user.type("rat.Health")).isEqualTo("88\n");
            assertThat(user.type(":log")).contains("90 → 89", "89 → 88");
            assertThat(user.type(":why")).startsWith("Hit");
            assertThat(user.type(":why 4")).contains("89 → 88");
            assertThat(user.type(":profile")).contains("2 effect 'Burn': period");
        }
        game.pollUntil(() -> !game.world.trace().isOn());

        assertThat(game.world.isHeard(AttributeEvent.class)).isFalse();
        assertThat(game.project.game().profiler().isOn()).isFalse();
    }

    @Test
    void listenersLeaveWithTheirUserAndRulesStay() throws IOException {
        try (var bob = game.new User(scratch)) {
            try (var ann = game.new User(scratch)) {
                ann.type("on('attribute', (change) => console.log('now', change.to))");
                ann.type("on('attribute', () => missing())");
                ann.type("effect('Hit', { modifiers: [{ attribute: 'Health', subtract: 30 }] })");
                ann.type("rat.apply(Burn)");
                game.world.advance(2);

                assertThat(ann.type("0"))
                        .containsOnlyOnce("That listener is removed.")
                        .contains("now 99", "now 98");
                assertThat(bob.type("0")).isEqualTo("0\n");
            }
            game.pollUntil(() -> game.world.listeners().added().isEmpty());

            assertThat(bob.type("rat.apply(Hit)")).isEqualTo("rat.Health 98 → 68 Hit\n");
            bob.type("patch('effect', 'Hit', (old) => ({ ...old, modifiers: [] }))");
            assertThat(bob.type(":forget Hit")).contains("Forgot");
            assertThat(bob.type("rat.apply(Hit)")).isEqualTo("rat.Health 68 → 58 Hit\n");
        }
        assertThat(game.console).isEmpty();
    }

    @Test
    void whatClientsCouldNotReadIsRefusedWhileTheyAreConnected() throws IOException {
        try (var user = game.new User(scratch)) {
            game.world.players().addClient("pat");

            for (String line :
                    List.of("effect('Boon', { duration: 5 })", "tags('New')", "attributeSet('More', { Mana: 1 })")) {
                assertThat(user.type(line)).as(line).startsWith("Clients are connected");
            }
            assertThat(user.type("effect('Heal', { modifiers: [{ attribute: 'Health', add: 1 }] })"))
                    .startsWith("defined");
            assertThat(user.type("effect('Burn', { duration: 5 })")).startsWith("replaced");
        }
    }

    @Test
    void aTerminalThatReadsNothingCostsTheGameABoundedAmount() throws IOException {
        try (var stuck = game.new User(scratch)) {
            stuck.type("on('attribute', () => { for (let i = 0; i < 100; i++) console.log('tick') })");
            stuck.type("rat.apply(Burn)");
            game.world.advance(10);
            assertThat(stuck.type("0").lines().filter("tick"::equals)).hasSize(Outbox.MOST_UNASKED_A_SECOND);

            stuck.send(
                    Kind.LINE,
                    "for (let i = 0; i < 100; i++) console.log('x'.repeat(1e5)); rat.base.Health = 1",
                    0,
                    80);
            game.pollUntil(() -> game.health() == 1);

            assertThat(stuck.untilAnswer()).contains("lines left out").hasSizeLessThan(2 * Outbox.MOST_BYTES);
        }
    }

    @Test
    void pathsAreTheUsersAndTheHostHearsOfTheirReload() throws IOException {
        Path home = Files.createDirectories(scratch.resolve("home/frost")).getParent();
        Files.writeString(home.resolve("frost/plugin.properties"), "plugin.id=frost\nplugin.version=1.0.0\n");
        Files.writeString(
                home.resolve("frost/main.js"),
                "import { on } from 'cantrip';\non('attribute', () => { throw new Error('brittle'); });\n");
        try (var ann = game.new User(home);
                var bob = game.new User(scratch)) {
            assertThat(ann.type(":plugin install frost")).startsWith("Installed frost 1.0.0");
            ann.type(":save kept.json");

            assertThat(home.resolve("kept.json")).exists();
            assertThat(game.updates)
                    .singleElement()
                    .matches(update -> update.plugins().contains("installed frost 1.0.0"));
            assertThat(bob.type("rat.apply(Hit)")).contains("Installed frost 1.0.0", "brittle");
            assertThat(bob.type(":metrics")).contains("\nfrost ", "Failures 1", "brittle");
            assertThat(game.project.game().metrics().read().plugins().get("frost"))
                    .isPositive();
        }
    }

    @Test
    void aReloadThereDropsNoStateThoughTheHostAllowsThat() throws IOException {
        try (var user = game.new User(scratch)) {
            user.type("effect('Boon', { duration: 9 }); rat.apply('Boon')");

            assertThat(user.type(":forget Boon")).contains("would lose the effect 'Boon' on rat");
        }
    }

    @Test
    void aHostWithNoLoopIsWokenAndClosingTellsTheUserAndLeavesNothing() throws Exception {
        var woken = new Semaphore(0);
        try (var user = game.new User(scratch)) {
            game.project.watch(woken::release);
            user.send(Kind.LINE, "1", 0, 80);
            assertThat(woken.tryAcquire(2, TimeUnit.MINUTES)).isTrue();
            user.untilAnswer();

            game.reception.close();

            assertThat(user.untilAnswer()).isEqualTo("The game has stopped.");
            assertThat(game.reception.socket().getParent()).doesNotExist();
        }
    }

    @Test
    void helpDescribesTheCommandsAsTheyWorkOnALiveGame() {
        Piped help = game.pipe(":help watch\n:help reload\n:help load\n:help :undo\n");

        assertThat(help.out().replaceAll("\\s+", " "))
                .contains("can only read", "it cannot be undone", "until the game stops")
                .doesNotContain("may act", "It can be undone");
        assertThat(help.err()).contains(":undo does not work on a live game");
    }
}

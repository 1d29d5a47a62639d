package dev.cantrip.lab;

import static dev.cantrip.lab.Kills.roll;
import static dev.cantrip.lab.Kills.runs;
import static dev.cantrip.lab.Kills.simulate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.lab.batch.Batch;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Game;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.Trial;
import dev.cantrip.world.World;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunsTest {
    @Test
    void everyOutputIsTheSameOnOneTwoAndEightThreads() {
        for (SimOptions options : List.of(
                SimOptions.defaults().withPrecision("4%").withCompare("chance", 0.3),
                runs(130).withSweep("chance", 0.5, 0.2, 0.1))) {
            assertThat(Stream.of(1, 2, 8)
                            .map(threads -> simulate(options.withThreads(threads)))
                            .map(report -> report.json() + report.csv() + report.html())
                            .distinct())
                    .hasSize(1);
        }
    }

    @Test
    void neighbouringSeedsShareNoRun() {
        assertThat(LongStream.range(0, 100)
                        .mapToObj(seed -> new Batch(0, "s", Map.of(), seed, 1, 1, Duration.ZERO, false, List.of()))
                        .flatMapToLong(batch -> IntStream.rangeClosed(1, 100).mapToLong(batch::seedOf))
                        .distinct())
                .hasSize(10_000);
    }

    @Test
    void aReplayGivesWhatThatRunGave() {
        try (Lab lab = Lab.with(Kills.STATS, Kills.SLAY, Kills.KILL)) {
            Simulation simulation = lab.prepare("kill", runs(300).withSeed(5));
            Metric.Example longest = simulation.run().metric("hits").highest();

            Replay replay = simulation.replay(longest.run());

            assertThat(replay.results()).isEqualTo(Map.of("hits", longest.value(), "first", false));
            assertThat(replay.log())
                    .extracting(Replay.Entry::name, Replay.Entry::what)
                    .containsExactly(tuple("", "spawned"), tuple("Health", "10 → 0"), tuple("Slay", "applied"));
        }
    }

    @Test
    void nothingThatARunLeavesReachesTheNext() {
        Report report = simulate(runs(60), trial -> {
            World world = trial.world();
            trial.result("players", world.players().all().size());
            trial.result("rate", world.frames().rate());
            trial.result("forced", roll(trial) == 0.5);
            world.game()
                    .on(
                            EntityEvent.class,
                            event -> event.entity()
                                    .setBase("Armor", event.entity().get("Armor") + 1));
            trial.result("listeners", world.spawn("rat", Kills.STATS).get("Armor"));
            world.players().add("player");
            world.frames().setRate(7);
            world.force("roll", 0.5);
        });

        assertThat(report.baseline().metrics().values())
                .extracting(Metric::mean)
                .containsExactly(0.0, 60.0, 0.0, 1.0);
    }

    @Test
    void theFirstRunToFailIsNamedOnAnyNumberOfThreads() {
        int first = simulate(runs(1000), trial -> trial.result("bad", roll(trial) < 0.01))
                .metric("bad")
                .highest()
                .run();

        for (int threads : new int[] {1, 8}) {
            assertThatThrownBy(() -> simulate(runs(1000).withThreads(threads), trial -> {
                        if (roll(trial) < 0.01) {
                            throw new IllegalStateException("no luck");
                        }
                    }))
                    .hasMessageMatching("RunsTest.java:\\d+  Run " + first
                            + " of scenario 's' failed: IllegalStateException: no luck");
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.NEGATIVE_INFINITY, 1e101})
    void aResultThatIsNotFiniteFailsItsRun(double value) {
        assertThatThrownBy(() -> simulate(runs(5), trial -> trial.result("x", value)))
                .hasMessageContaining("Run 1 of scenario 's' failed: its result 'x' must be a finite number");
    }

    @Test
    void aResultKeepsItsType() {
        assertThatThrownBy(() -> simulate(runs(100), trial -> {
                    if (roll(trial) < 0.5) {
                        trial.result("x", 1);
                    } else {
                        trial.result("x", true);
                    }
                }))
                .hasMessageMatching(".*Run \\d+ .* its result 'x' is a \\w+, but was a \\w+ before.");
    }

    @Test
    void aRuleThatFailsIsNotHiddenByAListenerForErrors() {
        assertThatThrownBy(() -> simulate(runs(5), trial -> {
                    Game game = trial.world().game();
                    game.on(ErrorEvent.class, error -> {});
                    Effect broken = game.define(Effect.named("Broken")
                            .execute((in, out) -> out.add(Kills.HEALTH, Double.NaN))
                            .build());
                    Effects.of(trial.world().spawn("rat", Kills.STATS)).apply(broken);
                }))
                .hasMessageContainingAll("Run 1 of scenario 's' failed", "Broken");
    }

    @Test
    void stateKeptBetweenRunsIsCaught() {
        var count = new AtomicInteger();

        assertThatThrownBy(() -> simulate(runs(30).withThreads(1), trial -> trial.result("n", count.incrementAndGet())))
                .hasMessageContaining("Run 30 of scenario 's' gave n=30, but when repeated it gave n=31.");
    }

    @Test
    void namesFromACounterAreCaught() {
        var count = new AtomicInteger();
        assertThatThrownBy(() -> simulate(
                        runs(30),
                        trial -> Effects.of(trial.world().spawn("rat" + count.incrementAndGet(), Kills.STATS))
                                .apply(Kills.SLAY)))
                .hasMessageContaining(
                        "Run 30 of scenario 's' was repeated twice, and only the second time had an entity 'rat32'.");
    }

    @Test
    void uptimesAreLeftOutIfARunTurnsItsClockBack() {
        Report report = simulate(runs(2), trial -> {
            World world = trial.world();
            Effect aura = world.game().define(Effect.named("Aura").duration(2).build());
            Effects.of(world.spawn("rat")).apply(aura);
            world.advance(10);
            world.reset();
            trial.result("x", 1);
        });
        assertThat(report.baseline().breakdown().effects()).isEmpty();
        assertThat(report.notes()).singleElement().asString().startsWith("Uptimes are left out");
    }

    @Test
    void bothEndsOfALopsidedIntervalAreWithinThePrecision() {
        Metric rare = simulate(
                        SimOptions.defaults().withPrecision("1%"), trial -> trial.result("rare", roll(trial) < 0.01))
                .metric("rare");
        assertThat(rare.high() - rare.mean()).isBetween(rare.mean() - rare.low(), 0.01);
    }

    @Test
    void roundingIsNoDifference() {
        Scenario sum = Scenario.named("sum")
                .param("backwards", false)
                .runs(trial -> trial.result("x", trial.flag("backwards") ? 0.3 + 0.2 + 0.1 : 0.1 + 0.2 + 0.3));
        try (Lab lab = Lab.with(sum)) {
            assertThat(lab.simulate("sum", runs(5).withCompare("backwards", true))
                            .difference("x")
                            .isClear())
                    .isFalse();
        }
    }

    @Test
    void aLargeResultKeepsTheDigitsInWhichRunsDiffer() {
        Metric metric = simulate(runs(50), trial -> trial.result("x", 1000 + roll(trial)))
                .metric("x");
        assertThat(Figures.value(metric, 1000.456)).isEqualTo("1000.46");
        assertThat(Figures.value(metric, 0.123456)).isEqualTo("0.1235");
    }

    @Test
    void anEndlessAdvanceIsStoppedAtItsLine() {
        assertThatThrownBy(() -> simulate(runs(100).withTimeLimit(Duration.ofMillis(200)), RunsTest::tickForEver))
                .hasMessageMatching(
                        "RunsTest.java:\\d+  Run 1 of scenario 's' failed: It was stopped after running for 0.2 s.*");
    }

    private static void tickForEver(Trial trial) {
        Effect tick = trial.world()
                .game()
                .define(Effect.named("Tick")
                        .untilRemoved()
                        .period(0.001)
                        .modifiers(Modifier.add(Kills.HEALTH, 1))
                        .build());
        Effects.of(trial.world().spawn("rat", Kills.STATS)).apply(tick);
        trial.world().advance(1e9);
    }

    @Tag("slow")
    @Test
    void javaCodeThatCannotBeStoppedIsLeftBehind() {
        var released = new AtomicBoolean();
        Scenario spin = Scenario.named("spin").runs(trial -> {
            while (!released.get()) {
                Thread.onSpinWait();
            }
        });
        try (Lab lab = Lab.with(spin)) {
            assertThatThrownBy(() -> lab.simulate("spin", runs(1).withTimeLimit(Duration.ofMillis(50))))
                    .hasMessageMatching("RunsTest.java:\\d+  Run 1 .* the limit for a run.*");
        } finally {
            released.set(true);
        }
    }

    @Test
    void stoppingReportsTheRunsDoneSoFar() {
        try (Lab lab = Lab.with(Kills.STATS, Kills.SLAY, Kills.KILL)) {
            Simulation simulation = lab.prepare("kill", runs(SimOptions.MOST_RUNS));

            Report report = simulation.run((done, expected) -> {
                if (done >= 200) {
                    simulation.stop();
                }
            });

            int done = report.baseline().runs();
            assertThat(report.interrupted()).isTrue();
            assertThat(report.notes())
                    .containsExactly("Stopped after " + Figures.count(done) + " of 1,000,000,000 runs.");
            assertThat(done).isGreaterThanOrEqualTo(200);
            assertThat(report.baseline().metrics())
                    .isEqualTo(simulate(runs(done)).baseline().metrics());
        }
    }

    @Test
    void stoppingBeforeAnyRunGivesAnEmptyReport() {
        try (Lab lab = Lab.with(Kills.STATS, Kills.SLAY, Kills.KILL)) {
            Simulation simulation = lab.prepare("kill", runs(10).withSweep("chance=0.5..1:0.5"));
            simulation.stop();

            Report report = simulation.run();

            assertThat(report.baseline().metrics()).isEmpty();
            assertThat(report.html()).contains("Stopped after 0 of 10 runs.");
        }
    }

    @Test
    void refusesWhatWouldPassTheCaps() {
        assertThatThrownBy(() -> runs(1_000_000_001)).hasMessageContaining("from 1 to 1,000,000,000");
        assertThatThrownBy(() -> simulate(runs(600_000_000).withCompare("chance", 1)))
                .hasMessageContaining("past the limit of 1,000,000,000 in all. Ask for 500,000,000 at most.");
        assertThatThrownBy(() -> simulate(runs(2000), trial -> trial.result("x" + roll(trial), 1)))
                .hasMessageContaining(
                        "Run 1001 of scenario 's' failed: the runs' results have more than the limit of 1,000 names.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            chnace | 1     | The scenario 'kill' has no parameter 'chnace'. Did you mean 'chance'?
            zzz    | 1     | Known: chance, elite, weapon.
            chance | high  | The parameter 'chance' must be a finite number, not 'high'.
            chance | 1d    | must be a finite number
            chance | 1e999 | must be a finite number
            elite  | 1     | The parameter 'elite' must be true or false, not '1'.
            """)
    void aWrongParameterIsRefused(String name, String value, String message) {
        assertThatThrownBy(() -> simulate(runs(1).withSet(name, value))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            chance=1          | A sweep is NAME=FROM..TO:STEP
            chance=0..1:0     | cannot be 0
            chance=0..1:5     | has 1.
            chance=0..1e9     | has 1000000001.
            chance=0..1e999   | must be a finite number
            weapon=0..1       | The parameter 'weapon' must be a string, not 0.
            """)
    void aWrongSweepIsRefused(String sweep, String message) {
        assertThatThrownBy(() -> simulate(runs(1).withSweep(sweep))).hasMessageContaining(message);
    }
}

package dev.cantrip.lab;

import static dev.cantrip.lab.Kills.runs;
import static dev.cantrip.lab.Kills.simulate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.runtime.Project;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.world.Game;
import dev.cantrip.world.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways in which runs would stop being independent. */
class LeaksTest {
    private static final String LEAK = "A run must not depend on those before it.";
    private static final int SEEDS = 2 * Integer.getInteger("cantrip.fuzz", 1);
    private static final String MAIN = """
            import { scenario, world } from 'cantrip';
            const chest = (chance, pity) => {
              let misses = 0;
              return () => {
                const dropped = misses >= pity || world.random.chance(chance, 'drop');
                misses = dropped ? 0 : misses + 1;
                return dropped ? 1 : 0;
              };
            };
            const [common, rare] = [chest(0.05, 20), chest(0.006, 90)];
            scenario('closure', () => ({ drops: common() + common() + common() }));
            scenario('seldom', () => ({ dropped: rare() === 1 }));
            const swing = chest(0.6, 3);
            scenario('streak', () => ({ hit: swing() === 1 }));
            const rising = (dry) => () => {
              dry = world.random.chance(0.01 + dry / 1e6, 'drop') ? 0 : dry + 1;
              return { dropped: dry === 0 };
            };
            scenario('rising', rising(0));
            scenario('sound', () => {
              const open = chest(0.05, 20);
              return { drops: open() + open() + open() };
            });
            const memo = (squares) => () => {
              const roll = world.random.int(1, 6);
              if (!squares.has(roll)) squares.set(roll, roll * roll);
              return { square: squares.get(roll) };
            };
            scenario('memo', memo(new Map()));
            scenario('seeded', () => {
              world.seed(1);
              return { roll: Math.random() };
            });
            """;

    @TempDir
    static Path folder;

    private static Lab lab;

    @BeforeAll
    static void open() throws IOException {
        Files.writeString(folder.resolve("main.js"), MAIN);
        lab = Lab.open(folder);
    }

    @AfterAll
    static void close() {
        lab.close();
    }

    @Test
    void aCounterThatTheLikelyOutcomeResetsIsCaughtOnEverySeed() {
        for (int seed = 0; seed < SEEDS; seed++) {
            SimOptions options = SimOptions.defaults().withSeed(seed).withRuns(200);
            assertThatThrownBy(() -> lab.simulate("streak", options)).hasMessageContaining(LEAK);
        }
    }

    @ParameterizedTest
    @CsvSource({"closure, 1", "closure, 2", "seldom, 1", "seldom, 12", "rising, 2"})
    void aPityCounterIsCaught(String scenario, int threads) {
        assertThatThrownBy(() -> lab.simulate(scenario, SimOptions.defaults().withThreads(threads)))
                .hasMessageContaining(LEAK);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 20, 3, 1", "0.05, 20, 3, 40", "0.006, 90, 1, 2", "0.006, 90, 1, 40", "0.002, 300, 1, 1"})
    void aPityCounterIsCaughtOnEverySeed(double chance, int pity, int chests, int threads) {
        for (int seed = 0; seed < SEEDS; seed++) {
            ThreadLocal<int[]> misses = ThreadLocal.withInitial(() -> new int[1]);
            SimOptions options = SimOptions.defaults().withSeed(seed).withThreads(threads);
            assertThatThrownBy(() -> simulate(options, trial -> {
                        int drops = 0;
                        for (int chest = 0; chest < chests; chest++) {
                            boolean dropped = misses.get()[0] >= pity
                                    || trial.world().random().chance(chance, "drop");
                            misses.get()[0] = dropped ? 0 : misses.get()[0] + 1;
                            drops += dropped ? 1 : 0;
                        }
                        trial.result("drops", drops);
                    }))
                    .hasMessageContaining(LEAK);
        }
    }

    @Test
    void aBorrowedGameIsCheckedTooAndCanBeSeededAfterwards() {
        try (Project project = Project.open(folder);
                Session session = project.session()) {
            for (String scenario : new String[] {"closure", "seldom", "rising"}) {
                assertThatThrownBy(() -> session.eval("simulate('" + scenario + "')"))
                        .hasMessageContaining(LEAK);
            }
            assertThatThrownBy(() -> session.eval("simulate('seeded')"))
                    .hasMessageContaining("cannot set the world's seed");

            session.eval("world.seed(5)");
            assertThat(project.game().world().seed()).isEqualTo(5);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sound", "memo"})
    void stateThatChangesNoRunIsAllowed(String scenario) {
        assertThat(lab.simulate(scenario, runs(1000)).notes()).isEmpty();
    }

    @Test
    void settingTheSeedIsAMistake() {
        assertThatThrownBy(() -> lab.simulate("seeded", runs(5)))
                .hasMessageStartingWith("main.js:31:")
                .hasMessageContaining("Run 1 of scenario 'seeded' failed: A scenario cannot set the world's seed");
        assertThatThrownBy(() -> simulate(runs(5), trial -> trial.world().seed(1)))
                .hasMessageContaining("A scenario cannot set the world's seed");
    }

    @Test
    void aSnapshotFromElsewhereDoesNotGiveEveryRunItsSeed() {
        try (Game other = Game.with()) {
            Snapshot start = other.world().snapshot();

            Report restored = simulate(runs(50), trial -> {
                trial.world().restore(start);
                trial.result("x", Kills.roll(trial));
            });

            assertThat(restored.metric("x"))
                    .isEqualTo(simulate(runs(50), trial -> trial.result("x", Kills.roll(trial)))
                            .metric("x"));
        }
    }
}

package dev.cantrip.lab;

import static dev.cantrip.lab.Kills.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.ReloadUndo;
import dev.cantrip.runtime.TestResult;
import dev.cantrip.runtime.TestRunner;
import dev.cantrip.script.ScriptOptions;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.world.rules.FeatureSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lab on scripts and plugins. One project serves most tests, since loading is their main cost. */
class ProjectsTest {
    private static final String MAIN = """
            import { attributeSet, effect, scenario, spawn, world } from 'cantrip';
            const Stats = attributeSet('Stats', { Health: 100 });
            const Tick = effect('Tick', { duration: Infinity, period: 0.001, modifiers: [{ attribute: 'Health', add: 1 }] });
            const once = (kept) => (value) => (kept ??= value), firstRoll = once();
            scenario('spin', () => {
              while (true) {}
            });
            scenario('wait', () => {
              spawn('rat', { sets: [Stats], effects: [Tick] });
              world.advance(1e9);
            });
            scenario('cache', () => ({ roll: firstRoll(Math.random()) }));
            scenario('typo', (params) => ({ x: params.armour }), { armor: 1 });
            scenario('text', () => ({ x: [1] }));
            scenario('nothing', () => {});
            scenario('roll', ({ bonus }) => {
              console.log('rolling');
              return { roll: Math.random() + bonus, never: undefined };
            }, { bonus: 0 });
            const firstLevel = once();
            scenario('stuck', ({ level }) => ({ health: firstLevel(level) }), { level: 5 });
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            typo    | main.js:13: | Run 1 of scenario 'typo' failed: There is no parameter 'armour'. Did you mean 'armor'?
            text    | main.js:14: | 'x' of its result must be a number, a string, true or false
            nothing | main.js:15: | its result must be an object of numbers, booleans and strings
            cache   | main.js:12: | Is state kept in a closure?
            rool    | There is no | Did you mean 'roll'?
            """)
    void aMistakeNamesItsRunAndLine(String scenario, String start, String message) {
        assertThatThrownBy(() -> lab.simulate(scenario, runs(10)))
                .hasMessageStartingWith(start)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"spin, main.js:6:", "wait, main.js:10:"})
    void anEndlessRunIsStoppedAtItsLine(String scenario, String start) {
        assertThatThrownBy(() -> lab.simulate(scenario, runs(10).withTimeLimit(Duration.ofMillis(700))))
                .hasMessageStartingWith(start)
                .hasMessageContaining(
                        "Run 1 of scenario '" + scenario + "' failed: It was stopped after running for 0.7 s");
    }

    @Test
    void stoppingReachesAnEndlessRun() {
        Simulation simulation = lab.prepare("spin", runs(10));
        var waits = new AtomicInteger();

        Report report = simulation.run((done, expected) -> {
            if (waits.incrementAndGet() == 3) {
                simulation.stop();
            }
        });

        assertThat(report.notes()).containsExactly("Stopped after 0 of 10 runs.");
    }

    @Test
    void aReplayHasWhatTheScriptPrinted() {
        Replay replay = lab.prepare("roll", runs(1)).replay(7);

        assertThat(replay.log()).extracting(Replay.Entry::what).containsExactly("rolling");
        assertThat(replay.results()).containsOnlyKeys("roll");
    }

    @Test
    void anotherVersionOfTheRulesIsPairedRunByRun(@TempDir Path other) throws IOException {
        Files.writeString(other.resolve("main.js"), MAIN.replace("bonus: 0", "bonus: 2"));

        try (Lab changed = Lab.open(other)) {
            Difference roll =
                    lab.simulate("roll", runs(30).withAgainst(changed)).difference("roll");

            assertThat(List.of(roll.low(), roll.high())).allMatch(end -> Math.abs(end - 2) < 1e-12);
        }
    }

    @Test
    void aPluginDefinesAScenarioAndEachThreadHasItsOwnCopy(@TempDir Path jars) {
        Path jar =
                TestJar.compile("""
                        @org.pf4j.Extension
                        public class Dice implements dev.cantrip.plugin.RegistryExtension {
                            private final Thread owner = Thread.currentThread();

                            public void register(dev.cantrip.world.Source rules) {
                                rules.add(dev.cantrip.world.Scenario.named("dice")
                                        .runs(trial -> trial.result("own", Thread.currentThread() == owner)));
                            }
                        }
                        """).as("dice", "1.0.0").withExtensions("Dice").write(jars.resolve("dice.jar"));

        try (Lab modded = Lab.open(folder, ProjectOptions.defaults().withPlugin(jar))) {
            assertThat(modded.simulate("dice", runs(200).withThreads(2))
                            .metric("own")
                            .mean())
                    .isEqualTo(1);
        }
    }

    @Test
    void aTestCanSimulateAndKeepsItsWorld() throws IOException {
        double mean = lab.simulate("roll", runs(40).withSeed(3)).metric("roll").mean();
        Path file = Files.writeString(folder.resolve("balance.test.js"), """
                import { addPlayer, expect, scenario, simulate, spawn, test, world } from 'cantrip';
                test('agrees with the lab', () => {
                  const rat = spawn('rat', { sets: ['Stats'] });
                  addPlayer('player').possess(rat);
                  world.advance(2);
                  const before = world.hash();
                  const report = simulate('roll', { runs: 40, seed: 3, compare: { bonus: 1 } });
                  expect([report.metrics.roll.mean, report.differences.roll.clear]).toEqual([%s, true]);
                  expect([world.hash(), rat.exists]).toEqual([before, true]);
                });
                test('takes every option', () => {
                  const options = { precision: '50%%', set: { bonus: 5 }, sweep: 'bonus=1..3' };
                  expect(simulate('roll', options).sweep.points.map((point) => point.value)).toEqual([1, 2, 3]);
                });
                test('throws for a failing run', () => expect(() => simulate('typo')).toThrow('Run 1 of'));
                test('the example', () => expect(%s).toBeCloseTo(0.5, 0));
                """.formatted(
                        mean,
                        ApiIndex.of(FeatureSet.BUILT_IN)
                                .export("simulate")
                                .orElseThrow()
                                .example()));
        var quiet =
                ProjectOptions.defaults().withScripts(ScriptOptions.defaults().withConsole((level, text) -> {}));

        try (TestRunner runner = TestRunner.of(List.of(file), quiet)) {
            assertThat(runner.run(result -> {})).hasSize(4).allMatch(TestResult::passed);
        }
    }

    @Test
    void simulateRefusesEachWrongValueClearlyAndLeavesTheWorldAlone(@TempDir Path project) throws IOException {
        Files.writeString(project.resolve("main.js"), """
                import { scenario } from 'cantrip';
                scenario('roll', ({ bonus }) => ({ roll: Math.random() + bonus }), { bonus: 0 });
                """);
        List<String> wrong = List.of("NaN", "-Infinity", "'a\\n'", "[]", "Symbol()", "() => 1");
        List<String> places = List.of(
                "%s",
                "'roll', { runs: %s }",
                "'roll', { precision: %s }",
                "'roll', { seed: %s }",
                "'roll', { sweep: %s }",
                "'roll', { vary: { bonus: %s } }",
                "'roll', { weights: %s }",
                "'roll', { solve: 'bonus=0..1', for: %s }",
                "'roll', { set: { bonus: %s } }",
                "'roll', { compare: { bonus: %s } }");
        List<String> extreme = List.of(
                "runs: 0",
                "runs: 1e300",
                "runs: 1.5",
                "precision: -1",
                "seed: 1e300",
                "sweep: 'bonus=0..1e300'",
                "sweep: 'bonus=0..1:0'",
                "set: { bonus: 1e308 }");
        try (Project open = Project.open(project);
                Session session = open.session()) {
            String hash = open.game().world().hash();
            Stream.concat(
                            places.stream().flatMap(place -> wrong.stream().map(place::formatted)),
                            extreme.stream().map("'roll', { %s }"::formatted))
                    .forEach(arguments -> assertThatThrownBy(
                                    () -> session.eval("simulate(" + arguments + ")"), "%s", arguments)
                            .isInstanceOf(CantripException.class)
                            .message()
                            .doesNotContain("java.", "Exception", "\n"));
            assertThat(open.game().world().hash()).isEqualTo(hash);
        }
    }

    @Test
    void aSceneCanAskEveryQuestion(@TempDir Path project) throws IOException {
        Files.writeString(project.resolve("main.js"), """
                import { scenario, simulate, spawn } from 'cantrip';
                const line = scenario('line', ({ a, b }) => ({ y: 2 * a + b, side: a > 1 ? 'far' : 'near' }), { a: 1, b: 0 });
                export default function () {
                  const { variants, ranking } = simulate(line, { runs: 2, vary: { a: [1, 3], b: '0..1' }, best: 'y' });
                  const { weights } = simulate(line, { runs: 2, weights: 'y:a,b' });
                  const { solution } = simulate(line, { runs: 2, solve: 'a=0..8', for: 'y=5' });
                  const far = variants[2];
                  console.log(far.params.a, far.differences.y.mean, far.metrics.side.shares.far.mean, ranking[0].label);
                  console.log(weights.a.mean, weights.b.high, solution.value);
                  spawn('after');
                }
                """);
        List<String> printed = new ArrayList<>();
        var options = ProjectOptions.defaults()
                .withScripts(ScriptOptions.defaults().withConsole((level, text) -> printed.add(text)));
        try (Project open = Project.open(project, options)) {
            open.runScene();
        }

        assertThat(printed).containsExactly("3 4 1 a=3 b=1", "2 1 2.5");
    }

    @Test
    void aCachedParameterIsCaughtThoughTheSweepEndsOnTheBaseline() {
        assertThatThrownBy(() -> lab.simulate("stuck", runs(5).withThreads(1).withSweep("level=3..5")))
                .hasMessageContaining("(level=4) gave health=5, but when repeated it gave health=4.");
    }

    @Test
    void aScenarioCannotSimulate(@TempDir Path project) throws IOException {
        Files.writeString(project.resolve("main.js"), "");
        try (Project open = Project.open(project);
                Session session = open.session()) {
            session.eval("scenario('inner', () => ({ x: simulate('inner', { runs: 1 }).runs }))");
            assertThatThrownBy(() -> session.eval("simulate('inner', { runs: 1 })"))
                    .hasMessageContaining("simulate() cannot be called inside a run.");
        }
    }

    @Test
    void anOpenProjectIsSimulatedWithTheRulesInForceWhenItsFilesDiffer(@TempDir Path own) throws IOException {
        String rules = "import { scenario } from 'cantrip'; scenario('hit', () => ({ damage: %d }));";
        Path main = Files.writeString(own.resolve("main.js"), rules.formatted(5));
        try (Project project = Project.open(own);
                ReloadUndo beforeEdit = project.prepareUndo()) {
            Files.writeString(main, rules.formatted(70));
            assertThat(damageIn(project)).as("saved, but not reloaded").isEqualTo(5);
            project.reload();
            assertThat(damageIn(project)).isEqualTo(70);
            beforeEdit.undo();
            assertThat(damageIn(project)).as("undone").isEqualTo(5);
            project.reload();
            assertThat(project.matchesItsFiles()).isTrue();
        }
    }

    private static double damageIn(Project project) {
        try (Lab onProject = Lab.on(project, project.options())) {
            return onProject.simulate("hit", runs(1)).metric("damage").mean();
        }
    }
}

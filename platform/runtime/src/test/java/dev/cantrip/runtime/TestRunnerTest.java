package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.StoppedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TestRunnerTest extends Workspace {
    private static final String PASSES = "test('passes', () => expect(1).toBe(1));\n";

    private TestRunner runner(Path... paths) {
        return TestRunner.of(List.of(paths), options);
    }

    private List<String> outcomes(TestRunner runner) {
        List<TestResult> streamed = new ArrayList<>();
        assertThat(runner.run(streamed::add)).isEqualTo(streamed);
        return streamed.stream()
                .map(result ->
                        (result.passed() ? "ok " : "FAILED ") + result.file().getFileName() + ": " + result.name())
                .toList();
    }

    @Test
    void eachFileGetsItsProjectsRulesAndPluginsButNotItsSceneOrAnotherFilesRules() {
        Jars.SMITE_2.write(folder.resolve("plugins/smite.jar"));
        script("main.js", GOBLIN + Jars.SMITE_EFFECT);
        String smites = """
                effect('Local', {});
                test('smites', () => {
                  const goblin = spawn('goblin', { sets: ['Vitals'] });
                  goblin.apply('Smite');
                  expect(goblin.Health).toBe(98);
                });
                """;
        script("a.test.js", smites);
        script("deep/b.test.js", smites);
        try (TestRunner runner = runner(folder)) {
            assertThat(outcomes(runner)).containsExactly("ok a.test.js: smites", "ok b.test.js: smites");
        }
    }

    @Test
    void aFailureOrABrokenFileDoesNotStopTheRest() {
        script("a.test.js", "test('fails', () => expect(1).toBe(2));" + PASSES);
        script("b.test.js", "test(");
        script("c.test.js", "");
        script("d.test.js", PASSES);
        try (TestRunner runner = runner(folder)) {
            assertThat(outcomes(runner))
                    .containsExactly(
                            "FAILED a.test.js: fails",
                            "ok a.test.js: passes",
                            "FAILED b.test.js: loading",
                            "ok d.test.js: passes");
            assertThat(runner.warnings()).singleElement().asString().endsWith("c.test.js' has no tests.");
        }
    }

    @Test
    void eachFileRunsOnceAndCopiesAndPackagesAreNotSearched() {
        Path file = script("a.test.js", PASSES);
        for (String other : List.of("node_modules/b.test.js", "target/b.test.js", ".git/b.test.js", "b.js")) {
            script(other, PASSES);
        }
        try (TestRunner runner = runner(folder, file, folder.resolve("b.js"))) {
            assertThat(outcomes(runner)).containsExactly("ok a.test.js: passes", "ok b.js: passes");
        }
    }

    @Test
    void nothingToRunIsAMistake() {
        script("main.js", "");
        try (TestRunner empty = runner(folder);
                TestRunner missing = runner(folder.resolve("absent"))) {
            assertThatThrownBy(() -> outcomes(empty)).hasMessageStartingWith("There is no *.test.js file in");
            assertThatThrownBy(() -> outcomes(missing)).hasMessageStartingWith("There is no file or folder");
        }
    }

    @Test
    void watchingSeesImportsNewTestsAndNewJars() throws InterruptedException {
        script("main.js", "import './rules.js';");
        script("rules.js", "effect(");
        script("a.test.js", PASSES);
        try (TestRunner runner = runner(folder)) {
            assertThat(outcomes(runner)).containsExactly("FAILED a.test.js: loading");
            Path rules = script("rules.js", "");
            assertThat(runner.awaitChange()).containsExactly(rules);
            assertThat(outcomes(runner)).containsExactly("ok a.test.js: passes");
            Path test = script("b.test.js", PASSES);
            assertThat(runner.awaitChange()).containsExactly(test);
            assertThat(outcomes(runner)).hasSize(2);
            Path jar = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
            assertThat(runner.awaitChange()).containsExactly(jar);
        }
    }

    @Test
    void anInterruptStopsTheRunAndTheWait() {
        script("a.test.js", PASSES + "test('later', () => console.log('ran'));");
        try (TestRunner runner = runner(folder)) {
            assertThatThrownBy(() -> runner.run(result -> runner.interrupt())).isInstanceOf(StoppedException.class);
            assertThat(logged).isEmpty();
            runner.interrupt();
            assertThatThrownBy(runner::awaitChange).isInstanceOf(StoppedException.class);
        }
    }
}

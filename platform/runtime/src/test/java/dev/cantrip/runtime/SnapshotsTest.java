package dev.cantrip.runtime;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.script.testing.Snapshots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotsTest extends Workspace {
    private static final String FILE = "__snapshots__/a.test.js.snap";
    private static final String HEADER = "// Cantrip Snapshot v1\n";
    private static final TestOptions PLAIN = new TestOptions("", false, false, false);
    private static final TestOptions UNDER_CI = new TestOptions("", false, false, true);
    private static final TestOptions UPDATE = new TestOptions("", true, false, true);

    private List<Snapshots.Changes> changes;
    private List<String> warnings;

    /** Gives the results that are failures. */
    private List<TestResult> run(TestOptions choices, String tests) {
        script("a.test.js", "const snap = (value, hint) => () => expect(value).toMatchSnapshot(hint);\n" + tests);
        try (TestRunner runner = TestRunner.of(List.of(folder), options.withTrace(true), choices)) {
            List<TestResult> results = runner.run(result -> {});
            changes = runner.snapshotChanges();
            warnings = runner.warnings();
            return results.stream().filter(result -> !result.passed()).toList();
        }
    }

    private String stored() throws IOException {
        return Files.readString(folder.resolve(FILE));
    }

    private static String entry(String name, String value) {
        return "\nexports[`" + name + "`] = `" + value + "`;\n";
    }

    @Test
    void aSnapshotIsWrittenThenComparedThenUpdated() throws IOException {
        assertThat(run(UNDER_CI, "test('a', snap(1));").get(0).failure()).hasMessageContaining("no snapshot 'a 1'");
        assertThat(folder.resolve(FILE)).doesNotExist();

        assertThat(run(PLAIN, "test('a', snap({ z: [1], b: 'x' }));")).isEmpty();
        String first = "{\n  \"b\": \"x\",\n  \"z\": [\n    1,\n  ],\n}";
        assertThat(stored()).isEqualTo(HEADER + entry("a 1", "\n" + first + "\n"));

        assertThat(run(PLAIN, "test('a', snap(2));").get(0).evidence())
                .isEqualTo(new TestResult.Evidence(first, "2", ""));
        assertThat(stored()).contains(first);

        assertThat(run(UPDATE, "test('a', snap(2));")).isEmpty();
        assertThat(stored()).isEqualTo(HEADER + entry("a 1", "2"));
    }

    @Test
    void anyTextSurvivesTheFileHoweverThatIsSavedAgain() throws IOException {
        String tests = "test('`] \\\\ ${x}', snap('`;\\r\\n\\\\u0041 ${y} \\x1b \\ud800 é 😀\\n', 'a\\nhint'));";
        run(PLAIN, tests);
        assertThat(run(UNDER_CI, tests)).isEmpty();

        Files.writeString(folder.resolve(FILE), stored().replace("\n", "\r\n"), UTF_16);
        assertThat(run(UNDER_CI, tests)).isEmpty();
    }

    @Test
    void movingARuleChangesNoExplanationButANewNumberDoes() throws IOException {
        String rules = GOBLIN + "effect('Hit', { modifiers: [{ attribute: 'Health', subtract: () => 7 }] });";
        String tests = """
                import { explain } from 'cantrip';
                test('hit', () => { spawn('orc', { sets: ['Vitals'] }).apply('Hit'); snap(explain())(); });
                """;
        script("main.js", rules);
        run(PLAIN, tests);
        assertThat(stored()).contains("main.js", "100 → 93").doesNotContain(root.toString());

        script("main.js", "\n".repeat(20) + rules);
        assertThat(run(UNDER_CI, tests)).isEmpty();

        script("main.js", rules.replace("=> 7", "=> 8"));
        assertThat(run(UNDER_CI, tests).get(0).evidence().received()).contains("100 → 92");
    }

    @Test
    void onlyAWholeRunRemovesObsoleteOnesAndNeverThoseOfTestsThatDidNotFinish() throws IOException {
        String kept = entry("a (2) 1", "2") + entry("a 1", "1") + entry("b > hint 1", "3");
        String all = HEADER + kept + entry("gone 1", "4");
        String tests = "test('a', snap(1)); test('a', snap(2)); test('b', snap(3, 'hint'));";
        write(FILE, all);

        run(new TestOptions("b", true, false, false), tests);
        run(UPDATE, tests.replace("test('a', snap(2", "test.only('a', snap(2"));
        run(UPDATE, "test(");
        run(PLAIN, tests);
        assertThat(changes.get(0).obsolete()).containsExactly("gone 1");
        assertThat(stored()).isEqualTo(all);

        run(UPDATE, "test('a', () => null.x); test.todo('a'); test.skip('b', () => {});");
        assertThat(stored()).isEqualTo(HEADER + kept);

        run(UPDATE, "test('a', () => {});");
        assertThat(folder.resolve("__snapshots__")).doesNotExist();
    }

    @Test
    void aDamagedOrStrayFileIsNamedAndLeftAlone() throws IOException {
        String damaged = HEADER + entry("a 1", "1") + "<<<<<<< HEAD\n";
        write(FILE, damaged);
        Path stray = write("__snapshots__/old.test.js.snap", HEADER);

        assertThat(run(UPDATE, "test('a', snap(2));").get(0).failure())
                .hasMessageContaining("a.test.js.snap:4  This file of snapshots is damaged here");
        assertThat(stored()).isEqualTo(damaged);
        assertThat(warnings).singleElement().asString().contains("old.test.js.snap' is obsolete");
        assertThat(stray).exists();
    }
}

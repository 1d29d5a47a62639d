package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** New projects and plugins outside the checkout, taken through the very commands that they print. */
@Tag("slow")
class ScaffoldIT {
    @TempDir
    Path folder;

    @Test
    void aNewProjectRunsAndPassesItsTests() throws Exception {
        var shell = new Shell(folder);
        List<String> commands = suggestions(shell.run("cantrip new project \"Zoë's game\""));

        // 20 × 100 / (100 + 25)
        assertThat(shell.run(commands.get(0)).exited(0).out()).contains("100 → 84");
        assertThat(shell.run(commands.get(1)).exited(0).out()).endsWith("2 passed, 0 failed\n");
        assertThat(shell.run("echo goblin.Armor | " + commands.get(2)).exited(0).out())
                .contains("25");
    }

    @Test
    void aNewPluginBuildsInstallsAndRuns() throws Exception {
        var shell = new Shell(folder);
        List<String> commands = suggestions(shell.run("cantrip new plugin 'My Rules'"));
        Files.writeString(Files.createDirectory(folder.resolve("DIR")).resolve("main.js"), """
                import { attributeSet, effect, spawn } from 'cantrip';
                const Stats = attributeSet('Stats', { Health: 100, MaxHealth: 100, Attack: 30, Armor: 100 });
                const Pierce = effect('Pierce', { guard: 'isWounded', executions: ['piercingHit'] });
                export default function () {
                  const [fresh, hurt] = [100, 40].map((Health) => spawn({ sets: [Stats], attributes: { Health } }));
                  fresh.apply(Pierce);
                  hurt.apply(Pierce);
                  console.log(fresh.Health, hurt.Health);
                }
                """);

        shell.run(commands.get(0)).exited(0);
        assertThat(folder.resolve("My Rules/target/surefire-reports/example.RulesTest.txt"))
                .content()
                .contains("Tests run: 2, Failures: 0");
        assertThat(shell.run("echo ':plugin list' | " + commands.get(1))
                        .exited(0)
                        .out())
                .contains("my-rules");
        shell.run(commands.get(2)).exited(0);

        // Half of the armor counts: 40 − 30 × 100 / (100 + 50)
        assertThat(shell.run("cantrip run DIR").exited(0).out()).isEqualTo("100 20\n");
    }

    /** Slow tests may use the tsc that {@code npm ci} installs. */
    @Test
    void narrowedTypingsFlagAMisspeltAttributeAndTagUntilTheyAreDefined() throws Exception {
        Result.ofCantrip("new", "project", folder).exited(0);
        tsc().exited(0);

        Files.writeString(folder.resolve("typos.js"), """
                import { calculation } from 'cantrip';
                calculation('a', ({ target }) => target.Armour);
                calculation('b', ({ target }) => (target.has('State.Poisend') ? 1 : 0));
                """);
        Result flagged = tsc();
        assertThat(flagged.status()).isNotZero();
        assertThat(flagged.out())
                .containsPattern("typos.js\\(2,.*Armour")
                .containsPattern("typos.js\\(3,.*State.Poisend");

        Files.writeString(folder.resolve("main.js"), """
                import { attributeSet, tags } from 'cantrip';
                import './rules.js';
                tags('State.Poisend');
                attributeSet('British', { Armour: 0 });
                """);
        Result.ofCantrip("types", folder).exited(0);
        tsc().exited(0);
    }

    @ParameterizedTest
    @MethodSource("dev.cantrip.repl.cli.DistributionIT#examples")
    void anExamplePassesItsOwnNarrowedTypings(String example) throws Exception {
        new Shell(folder)
                .with("FROM", Shell.DIST.resolve("scripts").resolve(example).toString())
                .run("cp -R \"$FROM\"/* . && rm ./*.test.js && cantrip types")
                .exited(0);

        tsc().exited(0);
    }

    private Result tsc() throws Exception {
        return new Shell(folder)
                .with("TSC", Shell.CHECKOUT.resolve("node_modules/.bin/tsc").toString())
                .run("\"$TSC\" -p jsconfig.json");
    }

    private static List<String> suggestions(Result result) {
        return result.exited(0)
                .out()
                .lines()
                .filter(line -> line.startsWith("  "))
                .toList();
    }
}

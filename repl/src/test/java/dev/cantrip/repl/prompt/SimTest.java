package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimTest {
    @Test
    void simulatesTheTypedRulesAndLeavesTheWorldAndItsHistoryAlone(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { attributeSet, effect, scenario, spawn } from 'cantrip';
                const Stats = attributeSet('Stats', { Health: 100 });
                const Hit = effect('Hit', { modifiers: [{ attribute: 'Health', add: -10 }] });
                scenario('once', () => {
                  const dummy = spawn('dummy', { sets: [Stats] });
                  dummy.apply(Hit);
                  return { left: dummy.Health };
                });
                export default () => spawn('rat', { sets: [Stats] });
                """);

        Piped piped = Piped.run(folder, """
                effect('Hit', { modifiers: [{ attribute: 'Health', add: -30 }] })
                rat.apply(Hit)
                :sim once --runs 3
                :why
                rat.apply(Hit)
                :sim once --rnus 3
                """);

        assertThat(piped.out())
                .containsSubsequence(
                        "rat.Health 100 → 70 Hit",
                        "dummy.Health Hit 1 −30",
                        "rat.Health −30 100 → 70",
                        "rat.Health 70 → 40 Hit")
                .anyMatch(line -> line.startsWith("left 70 70 to 70"))
                .noneMatch(line -> line.contains("dummy") && line.contains("→"));
        assertThat(piped.err())
                .singleElement()
                .asString()
                .contains(":sim has no option '--rnus'. Did you mean '--runs'?");
    }

    /** Only the prompt's own game shows what a scenario prints. */
    @Test
    void loadsTheFilesOnOtherThreadsUntilAListenerIsTyped(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { scenario, spawn } from 'cantrip';
                scenario('once', () => {
                  console.log('running');
                  return { alive: spawn('dummy').exists };
                });
                """);

        assertThat(Piped.run(folder, "1 + 1\n:sim once --runs 1\n").out())
                .anyMatch(line -> line.startsWith("alive 100%"))
                .doesNotContain("running");
        assertThat(Piped.run(folder, "on('hit', () => {})\n:sim once --runs 1\n")
                        .out())
                .contains("running");
    }

    @Test
    void theMeterOfARankingSaysWhoseItIs(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { attributeSet, effect, scenario, spawn } from 'cantrip';
                const Stats = attributeSet('Stats', { Health: 100 });
                const Hit = effect('Hit', { modifiers: [{ attribute: 'Health', add: -10 }] });
                scenario('hits', ({ count }) => {
                  const dummy = spawn('dummy', { sets: [Stats] });
                  for (let i = 0; i < count; i++) dummy.apply(Hit);
                  return { left: dummy.Health };
                }, { count: 1 });
                """);

        assertThat(Piped.run(folder, ":sim hits --runs 2 --vary count=2,3 --least left")
                        .out())
                .containsSubsequence("The meter of count=3:", "dummy Hit 100.0% – 3 10");
    }
}

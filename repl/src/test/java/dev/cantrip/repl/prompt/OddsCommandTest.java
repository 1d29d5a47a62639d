package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OddsCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { attributeSet, effect, spawn } from 'cantrip';
                const Stats = attributeSet('Stats', { Health: 100 });
                effect('Hit', { modifiers: [{ attribute: 'Health', subtract: ({ random }) => random.roll('2d2+1', 'dice') }] });
                export default () => spawn('rat', { sets: [Stats] });
                """);
    }

    @Test
    void drawsABarForEachOutcomeAndLeavesTheLogWhyAndUndoAlone() {
        Piped piped = Piped.run(folder, """
                world.force('dice', [2, 1])
                rat.apply(Hit)
                :odds rat.apply(Hit), rat.Health
                odds(() => rat.apply(Hit).ok).mean
                :why
                :undo
                rat.Health
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .containsSubsequence(
                        "rat.Health 100 → 96 Hit",
                        "91 25% " + "█".repeat(20),
                        "92 50% " + "█".repeat(40),
                        "93 25% " + "█".repeat(20),
                        "mean 92, from 91 to 93 3 outcomes",
                        "1",
                        "100")
                .anyMatch(line -> line.endsWith("4 2d2+1, rolled 2 1, forced"))
                .noneMatch(line -> line.contains("96 →") || line.contains("Not exact"));
    }

    @Test
    void groupsManyOutcomesAndSaysWhenItIsNotExact() {
        Piped piped = Piped.run(folder, """
                :odds world.random.range(0, 100)
                :odds d2
                var d2 = 'mine\\u001b'
                :odds d2
                """);

        assertThat(piped.out())
                .contains(
                        "0.5 to 4.5 5% " + "█".repeat(40),
                        "mean 50, from 0.5 to 99.5 100 outcomes",
                        "mean 1.5, from 1 to 2 2 outcomes")
                .anyMatch(line -> line.startsWith("Not exact"))
                .anyMatch(line -> line.startsWith("'mine") && line.contains("100%"))
                .noneMatch(line -> line.contains("\u001b"));
    }

    @Test
    void aMistakeIsOneSentence() {
        Piped piped = Piped.run(folder, """
                :odds
                :odds rat
                :odds 2d6kh3
                """);

        assertThat(piped.err())
                .containsExactly(
                        "line 1 Usage: :odds EXPRESSION",
                        "line 2 The expression gives rat, not a number.",
                        "line 3 The roll '2d6kh3' cannot keep 3 of 2 dice.");
    }

    @Test
    void aListThatIsPartlyUsedIsShownAndSaved() {
        Piped piped = Piped.run(folder, """
                world.force('dice', [1, 2, true, 0.5]); world.force('crit', false)
                world.random.roll('d2', 'dice')
                var hash = world.hash()
                :save %1$s
                world.force('dice', [])
                :restore %1$s
                'same ' + (world.hash() === hash)
                :show
                """.formatted(folder.resolve("game.json")));

        assertThat(piped.out())
                .containsSubsequence(
                        "'same true'", "Forced streams", "'crit' always false", "'dice' 2, true, 0.5, then as usual");
    }

    /** 2d2+1 is 3, 4 or 5, and 4 in two ways of four. */
    @Test
    void aHitCountsAsItsChange() {
        assertThat(Piped.run(folder, ":odds rat.apply(Hit)").out())
                .containsSubsequence(
                        "-4 50% " + "█".repeat(40),
                        "mean -4, from -5 to -3 3 outcomes",
                        "The value is how far the hit moved Health, as .change('Health') gives it.");
    }

    @Test
    void oddsAndTablesMayAwait() {
        Piped piped = Piped.run(folder, """
                const hit = async () => { await null; rat.apply(Hit); return rat.Health }
                :odds await hit()
                :table times * await hit() over times=1..2
                :table (await import('cantrip')).world.time + x over x=7..7
                rat.Health
                :odds await new Promise(() => {})
                :odds await Promise.reject(new Error('No luck.'))
                """);

        assertThat(piped.out())
                .containsSubsequence("mean 96, from 95 to 97 3 outcomes", "1 96 95 97", "2 192 190 194", "7 7", "100");
        assertThat(piped.err())
                .containsExactly("line 6 The expression awaits a promise that never settles.", "line 7 No luck.");
    }
}

package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lines of JavaScript: what they print, and what is left when they fail. */
class LinesTest {
    private Duel duel;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        duel = new Duel(folder);
    }

    private Piped run(String input) {
        return Piped.run(duel.folder, input);
    }

    @Test
    void eachChangeGetsALine() {
        Piped piped = run("""
                goblin.apply(Strike, { source: hero })
                goblin.apply(Burn)
                goblin.apply(Burn)
                goblin.apply(Fortify)
                hero.activate(Zap)
                spawn('orc').destroy()
                goblin.Health
                """);

        assertThat(piped)
                .isEqualTo(new Piped(
                        0,
                        List.of(
                                "goblin.Health 100 → 80 Strike",
                                "goblin +State.Burning Burn, 4s",
                                "goblin Burn ×2 4s",
                                "goblin.Armor 10 → 15 Fortify, 10s",
                                "hero.Mana 20 → 5 Zap",
                                "hero Zap activated",
                                "hero Zap ended",
                                "orc spawned",
                                "orc destroyed",
                                "80"),
                        List.of()));
    }

    @Test
    void aCauseIsPrintedBeforeWhatAListenerMakesOfIt() {
        Piped piped = run("""
                on('attribute', ({ entity }) => { console.log('ouch'); entity.addTag('State.Stunned') })
                goblin.apply(Strike)
                """);

        assertThat(piped.out())
                .containsExactly("goblin.Health 100 → 80 Strike", "ouch", "goblin +State.Stunned Strike");
    }

    @Test
    void namesAndRulesCanBeDeclaredAgainEvenAfterAFailure() {
        Piped piped = run("""
                let z = nope()
                let z = 1
                const z = 2
                class A { n = 1 }
                class A { n = 3 }
                z + new A().n
                const goblin = spawn('goblin')
                const Strike = effect('Strike', { modifers: [] })
                goblin.apply(Strike)
                const Strike = effect('Strike', { modifiers: [{ attribute: 'Health', subtract: 1 }] })
                goblin.apply(Strike)
                """);

        assertThat(piped.out())
                .containsExactly(
                        "5",
                        "goblin.Health 100 → 80 Strike",
                        "replaced effect 'Strike'",
                        "goblin.Health 80 → 79 Strike");
        assertThat(piped.err()).hasSize(3);
    }

    @Test
    void aFailedLineLeavesNoChangeRuleOrListenerButKeepsItsTrace() {
        Piped piped = run("""
                effect('Gone', {}); goblin.apply(Strike); on('attribute', () => console.log('heard')); goblin.Armour
                typeof Gone
                goblin.base.Health -= 1
                :why
                """);

        assertThat(piped.status()).isEqualTo(1);
        assertThat(piped.err())
                .containsExactly(
                        "line 1 goblin has no attribute 'Armour'. Did you mean 'Armor'?",
                        "The line's changes were rolled back.");
        assertThat(piped.out())
                .startsWith("'undefined'", "goblin.Health 100 → 99", "99")
                .doesNotContain("heard");
        assertThat(piped.out()).anyMatch(line -> line.contains("damage"));
    }

    @Test
    void aMistakeInABlockShowsTheLineAsItWasTyped() {
        Piped piped = run("""
                1
                export const Slow = effect('Slow', { peroid: 1,
                  duration: 2 })
                """);

        assertThat(piped.err().get(0)).startsWith("line 2 ").contains("'peroid'", "Did you mean 'period'?");
        assertThat(piped.err().get(1)).isEqualTo("2 | export const Slow = effect('Slow', { peroid: 1,");
    }

    @Test
    void aFailureInAnEarlierLineShowsThatLineAsItWasTyped() {
        assertThat(run("const hit = () => goblin.Armour\nhit()").err())
                .startsWith(
                        "line 2 goblin has no attribute 'Armour'. Did you mean 'Armor'?",
                        "In code that was typed earlier:",
                        "1 | const hit = () => goblin.Armour");
    }

    @Test
    void aWholeScriptRunsWithItsScene() {
        Piped piped = run("""
                import {
                  effect,
                  spawn as make,
                } from 'cantrip';

                // it's a comment, with a brace {
                export const Mend = effect('Mend', {
                  modifiers: [{ attribute: 'Mana', add: true
                    ? 7
                    : 0 }],
                });
                export default function () {
                  make('priest', { sets: ['Stats'] }).apply(Mend);
                }
                """);

        assertThat(piped)
                .isEqualTo(new Piped(
                        0, List.of("defined effect 'Mend'", "priest spawned", "priest.Mana 20 → 27 Mend"), List.of()));
    }

    @Test
    void aLineThatCanOnlyContinueTheLastIsRunWithIt() {
        assertThat(run("[1, 2]\r\n  .map((n) => n * 2)\r\n  .join()\r\nif (false) {}\nelse 7\n.5"))
                .isEqualTo(new Piped(0, List.of("'2,4'", "7", "0.5"), List.of()));
    }

    @Test
    void inputThatEndsTooSoonIsAMistake() {
        Piped piped = run("effect('A', {\n");

        assertThat(piped.status()).isEqualTo(1);
        assertThat(piped.err().get(0)).startsWith("line 1 Syntax error");
    }

    @Test
    void inputFromWindowsIsReadOrItsEncodingIsNamed() {
        assertThat(run("\uFEFF:advance 1\r\n'é'.length\r\n").out()).containsExactly("Nothing to report.", "1");
        for (byte[] bytes : List.of("1 + 1\n".getBytes(UTF_16), "'é'\n".getBytes(ISO_8859_1))) {
            Piped piped = Piped.run(duel.folder, bytes);
            assertThat(piped.status()).isEqualTo(1);
            assertThat(piped.err()).singleElement().asString().contains("not UTF-8");
        }
    }

    @Test
    void noControlCharacterReachesTheOutput() {
        Piped piped = run("console.log('\\x1b[2J')\nthrow new Error('\\x1b[2J')\n:show \033[2J\n");

        assertThat(piped.err()).hasSize(2).noneMatch(line -> line.contains("\033"));
        assertThat(piped.out()).hasSize(1).noneMatch(line -> line.contains("\033"));
    }

    @Test
    void aBrokenProjectOpensWithItsMistake() {
        duel.edit("period: 1", "peroid: 1");
        Piped piped = run("6 * 7");

        assertThat(piped.status()).isEqualTo(1);
        assertThat(piped.err().get(0)).startsWith("main.js:12:16 ").contains("'peroid'");
        assertThat(piped.out()).containsExactly("42");
    }

    @Test
    void pastTwentyThousandEntitiesUndoIsOffAndSaysSo() {
        Piped piped = run("""
                for (let i = 0; i < 19999; i++) spawn({})
                goblin.base.Health = 1; nope()
                :undo
                goblin.Health
                """);

        assertThat(piped.err())
                .startsWith("Undo and rollback are off past 20,000 entities.")
                .endsWith(
                        "What the line had done stays. Undo and rollback are off past 20,000 entities.",
                        "line 3 Undo and rollback are off past 20,000 entities.");
        assertThat(piped.out()).hasSizeLessThan(40).endsWith("1");
    }
}

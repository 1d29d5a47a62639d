package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForcedStreamsTest extends InWorkshop {
    private static String test(String body) {
        return Workshop.IMPORTS + "test('a', () => {\n" + body + "\n});";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "world.random.chance(0.1, 'crit');",
                "world.random.int(1, 6, 'crit'); world.force('Crti', undefined); world.reset();",
                "world.force('crit', false); world.random.chance(0.1, 'crit');",
                "spawn().apply(effect('crit', { duration: 1, chance: 0.5 }));"
            })
    void aMisspeltStreamFailsItsTestAtTheLineThatForcedIt(String rest) {
        assertThat(shop.failureOf(test("world.force('Crti', true);\n" + rest)))
                .startsWith("main.js:3:")
                .contains("The stream 'Crti' is forced but never drawn. Did you mean 'crit'?");
    }

    @Test
    void aListIsCheckedTooEvenUnderOdds() {
        assertThat(shop.failureOf(test("world.force('dcie', [1, 2]);\nodds(() => world.random.roll('2d6', 'dice'));")))
                .contains("The stream 'dcie' is forced but never drawn. Did you mean 'dice'?");
    }

    @Test
    void aTestThatFailsBecauseOfItIsToldBoth() {
        assertThat(shop.failureOf(
                        test("world.force('crti', true);\nexpect(world.random.chance(1e-9, 'crit')).toBe(true);")))
                .containsSubsequence("main.js:3:", "Did you mean 'crit'?", "main.js:4:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"critRoll hitRoll", "heroCrit heroHit", "p2.crit p1.crit"})
    void aStreamThatIsMeantToDifferMayGoUndrawn(String names) {
        assertThatCode(() -> shop.run(test("world.force('%s', true); world.random.chance(0.5, '%s');"
                        .formatted((Object[]) names.split(" ", -1)))))
                .doesNotThrowAnyException();
    }

    @Test
    void aStreamMayGoUndrawnIfItsNameIsLikeNoOther() {
        assertThatCode(() -> shop.run(test("""
                        for (const stream of ['block', 'roll1', 'roll2']) world.force(stream, true);
                        for (const stream of ['crit', 'roll1', 'roll2']) world.random.chance(0.5, stream);
                        """) + "test('b', () => { world.force('crti', true); });"))
                .doesNotThrowAnyException();
    }

    @Test
    void aResultThatTheDrawCannotGiveIsAMistakeAtTheDraw() {
        assertThat(shop.failureOf(test("world.force('', false);\nMath.random();")))
                .startsWith("main.js:4:")
                .contains("The unnamed stream is forced to false, but is drawn as a fraction");
    }
}

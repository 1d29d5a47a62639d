package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorMessagesTest extends InWorkshop {
    private String failureOf(String script) {
        return shop.failureOf(Workshop.IMPORTS + script);
    }

    @Test
    void aMisspeltOptionIsPointedAt() {
        assertThat(failureOf("effect('Burn', {\n  duration: 4,\n  peroid: 1,\n});"))
                .isEqualTo("""
                main.js:4:3  effect 'Burn' has no option 'peroid'. Did you mean 'period'?
                  4 |   peroid: 1,
                    |   ^""");
    }

    @Test
    void aMisspeltNameIsPointedAtThoughItIsFoundLater() {
        assertThat(failureOf(
                        "effect('Burn', {\n  duration: 4,\n  grants: ['State.Burnig'],\n});\ntags('State.Burning');"))
                .startsWith("main.js:4:13")
                .contains("Did you mean 'State.Burning'?");
    }

    @Test
    void aSyntaxErrorNamesItsOwnFile() {
        shop.write("rules/fire.js", "const a = 1;\nconst b = (;\n");

        assertThat(shop.failureOf("import './rules/fire.js';")).isEqualTo("""
                rules/fire.js:2:12  Syntax error: Expected an operand but found ;.
                  2 | const b = (;
                    |            ^""");
        assertThat(shop.failureOf("function f() {\n")).startsWith("main.js:1:").contains("the end of the input");
    }

    @Test
    void aHabitFromVitestIsToldWhatToUse() {
        assertThat(shop.failureOf("import { beforeAll } from 'cantrip';")).contains("spawn in beforeEach");
        assertThat(shop.failureOf("afterAll(() => {});")).contains("use afterEach");
        assertThat(shop.failureOf("import { test } from 'vitest';")).contains("Tests import from 'cantrip'.");
    }

    @Test
    void aMisspeltOrMissingImportIsExplained() {
        assertThat(shop.failureOf("// Rules.\nimport { tags, efect } from 'cantrip';"))
                .startsWith("main.js:2:16  The module 'cantrip' has no export 'efect'. Did you mean 'effect'?");
        assertThat(shop.failureOf("effect('Burn', {});"))
                .startsWith("main.js:1:1  'effect' is not defined. Add it to the import from 'cantrip'.");
        assertThat(shop.failureOf("setTimeout(() => {}, 1);")).contains("no timers");
    }

    @Test
    void aFailingRuleIsShownWhereItFailedAndNotWhereItWasApplied() {
        String report = failureOf("""
                attributeSet('Stats', { Health: 9, Armor: 1 });
                execution('hit', ({ target, out }) => {
                  out.subtract('Health', target.Armour);
                });
                effect('Hit', { executions: ['hit'] });
                export default () => spawn('goblin', { sets: ['Stats'] }).apply('Hit');
                """);

        assertThat(report).startsWith("main.js:4:33").contains("'Hit'", "'hit'", "'Armour'", "Did you mean 'Armor'?");
    }

    @Test
    void aThrownStringIsShownAtItsLine() {
        assertThat(failureOf("export default function () {\n  throw 'no mana';\n}"))
                .startsWith("main.js:3:3  no mana");
    }

    @Test
    void aThrownObjectIsShown() {
        assertThat(failureOf("throw { a: 1 };")).contains("The script threw { a: 1 }.");
        assertThat(failureOf("export default function () {\n  throw [1, 2];\n}"))
                .startsWith("main.js:3:3  The script threw [");
        assertThat(failureOf("class Oops extends Error {}\nthrow new Oops('no mana');"))
                .contains("no mana")
                .doesNotContain("threw");
    }

    @Test
    void aWrongResultOfAConditionSaysWhoseItIs() {
        assertThat(failureOf("export default () => world.advanceUntil(() => 1, 1);"))
                .contains("The result of the condition given to advanceUntil() must be true or false, not 1.");
    }

    @Test
    void aFailedAssertionIsShownInTheTestAndNotInASharedFunction() {
        shop.write("support.js", Workshop.IMPORTS + "export const near = (a, b) => expect(a).toBeCloseTo(b, 6);");

        assertThat(
                        shop.failureOf(
                                Workshop.IMPORTS
                                        + "import { near } from './support.js';\ntest('sums', () => {\n  near(1, 1);\n  near(1, 2);\n});"))
                .startsWith("main.js:5:3  expected 1 to be close to 2 (6 digits)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spawn('a')",
                "world.advance(1)",
                "world.time",
                "Math.random()",
                "explain()",
                "addPlayer('p')",
                "world.frameRate = 30"
            })
    void theTopLevelDoesNotAct(String action) {
        assertThat(failureOf(action + ";")).startsWith("main.js:2:").contains("top level", "export default function");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tags('A')",
                "effect('E', {})",
                "on('tag', () => {})",
                "requirePlugin('p')",
                "test('t', () => {})"
            })
    void aFunctionDoesNotDefine(String definition) {
        assertThat(failureOf("export default () => " + definition + ";"))
                .startsWith("main.js:2:22")
                .contains("Move it to the top level");
    }

    @Test
    void aProjectsListenerCannotDefineEvenDuringATest() {
        assertThat(failureOf("""
                tags('A');
                on('tag', () => effect('Late', {}));
                test('adds', () => spawn('e').addTag('A'));
                """)).startsWith("main.js:3:17").contains("Move it to the top level");
    }

    @Test
    void everyBadDefinitionIsReportedOnceWithNoKnockOnMistakes() {
        shop.write("main.js", Workshop.IMPORTS + """
                console.log('loading');
                const Stats = attributeSet('Stats', { Health: { bse: 1 }, Armor: 2 });
                const hit = execution('hit', 5);
                effect('Burn', { peroid: 1 });
                effect('Fire', { executions: [hit], followUps: { applied: ['Burn'] } });
                effect('Mend', { modifiers: [{ attribute: 'Health', add: 1 }] });
                on('tags', () => {});
                """);

        Scripts scripts = shop.read("main.js");
        shop.game.load(scripts.source());

        assertThat(scripts.mistakes()).extracting(each -> each.origin().line()).containsExactly(3, 4, 5, 8);
        assertThat(shop.printed).containsExactly("loading");
    }

    @Test
    void aSecondDefinitionGivesBothPlaces() {
        assertThat(failureOf("effect('Burn', {});\n\neffect('Burn', {});")).contains("main.js:2", "main.js:4");
    }

    @Test
    void aDefaultExportMustBeAPlainFunction() {
        assertThat(shop.failureOf("export default async function () {}")).contains("main.js", "cannot be async");
    }

    @Test
    void controlCharactersInAnErrorStayText() {
        assertThat(shop.failureOf("throw new Error('a\\x1b[2Jb');")).startsWith("main.js:1:7  a\\x1b[2Jb");
    }
}

package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.script.prompt.Session;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Groups, hooks, tables and async tests. */
class TestTreeTest extends InWorkshop {
    private static final String IMPORTS =
            "import { afterEach, beforeEach, describe, expect, it, spawn, test, world } from 'cantrip';"
                    + " const say = (text) => () => console.log(text);\n";

    private List<String> names(String code) {
        shop.write("main.js", IMPORTS + code);
        return shop.load("main.js").tests().stream().map(ScriptTest::name).toList();
    }

    @Test
    void hooksWrapEachTestOfTheirGroupFromTheOutsideIn() {
        shop.run(IMPORTS + """
                afterEach(say('after 1'));
                afterEach(say('after 2'));
                describe('group', () => {
                  it('inner', () => console.log('inner', world.entities.length));
                  beforeEach(() => { spawn('b'); return say('clean'); });
                  afterEach(say('after group'));
                });
                beforeEach(() => spawn('a'));
                test('outer', () => console.log('outer', world.entities.length));
                """);

        assertThat(shop.printed)
                .containsExactly(
                        "inner 2", "after group", "after 2", "after 1", "clean", "outer 1", "after 2", "after 1");
    }

    @Test
    void aFailedHookStopsTheTestButNotTheTidyingUp() {
        String report = shop.failureOf(IMPORTS + """
                beforeEach(() => expect(1).toBe(2));
                afterEach(() => { console.log('after'); expect(3).toBe(4); });
                test('a', say('body'));
                """);

        assertThat(report).containsSubsequence("main.js:2:18  expected 1 to be 2", "main.js:3:", "expected 3 to be 4");
        assertThat(shop.printed).containsExactly("after");
    }

    @Test
    void onlyNarrowsAtEachLevelAndSkipBeatsIt() {
        shop.run(IMPORTS + """
                test('a', say('a'));
                describe.only('all', () => { test('b', say('b')); test.skip('c', say('c')); });
                describe.only('one', () => { test('d', say('d')); test.only.each([1])('e', say('e')); });
                describe('plain', () => { test('f', say('f')); it.only('g', say('g')); });
                describe.skip('skipped', () => test.only('h', say('h')));
                test.todo('i');
                """);

        assertThat(shop.printed).containsExactly("b", "e", "g");
    }

    @Test
    void rowsFillTitles() {
        assertThat(names("""
                        test.each([[1.5, 'x', { a: 1 }]])('%i %s %j %# %$ 100%% $1', () => {});
                        describe.each([{ who: 'orc', gear: { armor: 2 } }])('$who', ({ gear }) => {
                          test.each(['$a %s'])(`${gear.armor}: %s costs $5x`, () => {});
                        });
                        test.each([{ gear: { armor: 2 } }])('has $gear.armor.', () => {});
                        test.each`
                          a    | b
                          ${1} | ${'z'}`('$a and $b', () => {});
                        """))
                .containsExactly("1 x {\"a\":1} 0 1 100% x", "orc > 2: $a %s costs $5x", "has 2.", "1 and z");
    }

    @Test
    void rowsAreSpreadOnlyIfAllAreArrays() {
        shop.run(IMPORTS + """
                test.each([[1, 2]])('a', (...row) => console.log(row));
                test.each([[1, 2], null, undefined, 1.5])('b', (...row) => console.log(row));
                """);

        assertThat(shop.printed).containsExactly("[1, 2]", "[[1, 2]]", "[null]", "[undefined]", "[1.5]");
    }

    @Test
    void anAsyncFailureHasItsLine() {
        assertThat(shop.failureOf(IMPORTS + "test('a', async () => {\nawait 1;\nexpect(1).toBe(2); });"))
                .startsWith("main.js:4:1  expected 1 to be 2");
        assertThat(shop.failureOf(
                        IMPORTS + "test('a', async () => {\nawait expect(Promise.resolve(1)).resolves.toBe(2); });"))
                .startsWith("main.js:3:7  expected 1 to be 2");
        assertThat(shop.failureOf(IMPORTS + "test('a', () => new Promise(() => {}));"))
                .startsWith("main.js:2:1  The test awaits a promise that never settles.");
    }

    @Test
    void misuseIsOneSentence() {
        assertThat(shop.failureOf(IMPORTS + "test.each(5)('a', () => {});"))
                .contains("main.js:2", "each() takes an array of rows, not 5.");
        assertThat(shop.failureOf(IMPORTS + "test('a', function* () {});")).contains("generator");
        assertThat(shop.failureOf(IMPORTS + "describe('a', async () => {});")).contains("cannot be async");
        assertThat(shop.failureOf(IMPORTS + "test('a', () => beforeEach(() => {}));"))
                .contains("beforeEach() cannot be called inside another test.");
        assertThat(shop.failureOf(IMPORTS + "const nest = () => describe('a', nest); nest();"))
                .contains("more than 32 deep");
    }

    @Test
    void atThePromptAGroupRunsAtOnceAndItsOnlyEndsWithIt() {
        Session session = shop.session();

        assertThat(session.eval("describe('a', () => { test.only('b', () => {}); test('c', () => null.x); })")
                        .text())
                .isEqualTo("'1 passed, 1 skipped'");
        assertThat(session.eval("test('d', () => {})").text()).isEqualTo("'passed: d'");
        assertThatThrownBy(() -> session.eval("test('e', async () => {})")).hasMessageContaining("at the prompt");
    }

    @Test
    void atThePromptTheUsersOwnNamesComeFirst() {
        Session session = shop.session();
        session.eval("spawn('it'); effect('describe', {}); var beforeEach = 5");

        assertThat(session.eval("[it.exists, describe.name, typeof describe, beforeEach]")
                        .text())
                .isEqualTo("[true, 'describe', 'object', 5]");
    }
}

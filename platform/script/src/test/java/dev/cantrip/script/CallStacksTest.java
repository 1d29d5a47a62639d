package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cantrip.error.CantripException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallStacksTest extends InWorkshop {
    /** Lines 1 to 6, with the calculation's body on line 3. */
    private static String rules(String body) {
        return Workshop.IMPORTS + """
                const Stats = attributeSet('Stats', { Health: 100, Armor: 0 });
                function mitigate(target) { BODY }
                effect('Hit', { modifiers: [{ attribute: 'Health', subtract: ({ target }) => mitigate(target) }] });
                function attack() { spawn('slime', { sets: [Stats] }).apply('Hit'); }
                export { attack };
                """.replace("BODY", body);
    }

    /** Without columns. */
    private static List<String> stackIn(String report) {
        return report.lines()
                .filter(line -> line.startsWith("    at ") || line.startsWith("    …"))
                .map(line -> line.strip().replaceFirst("(:\\d+):\\d+", "$1"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"return target.gear.x;", "return null.x;", "throw new Error('no');", "throw 'no';", "expect(1).toBe(2);"
    })
    void aStackGoesOnThroughTheEngine(String body) {
        assertThat(stackIn(shop.failureOf(rules(body) + "export default function scene() { attack(); }")))
                .containsExactly(
                        "at mitigate (main.js:3)",
                        "at subtract (main.js:4)",
                        "at attack (main.js:5)",
                        "at scene (main.js:7)");
    }

    @Test
    void anEventHasTheStackOfAFailureThatNoScriptThrew() {
        shop.run(rules("return 1 / target.Armor;") + """
                on('error', ({ stack }) => console.log(stack));
                export default function scene() { attack(); }""");

        assertThat(stackIn(shop.printed.get(0))).containsExactly("at attack (main.js:5)", "at scene (main.js:8)");
    }

    @Test
    void aStackPassesFromThePromptIntoTheProject() {
        shop.run(rules("return null.x;"));
        var session = shop.session();
        session.eval("function typed() { spawn('bat', { sets: ['Stats'] }).apply('Hit'); }");

        assertThat(stackIn(catchThrowableOfType(CantripException.class, () -> session.eval("typed()"))
                        .report()))
                .containsExactly("at mitigate (main.js:3)", "at subtract (main.js:4)", "at typed (prompt:1)");
    }

    @Test
    void columnsAreThoseOfTheTextAsWritten() {
        assertThat(shop.failureOf("function f() { null.x; }\n[2 ** 3, 1 + 1]; f();"))
                .endsWith("    at f (main.js:1:16)\n    at main.js:2:18");
    }

    @Test
    void whatBeganARecursionIsShown() {
        assertThat(stackIn(shop.failureOf("function r(n) {\nif (n === 0) null.x;\nr(n - 1); }\nr(100);")))
                .containsExactly("at r (main.js:2)", "at r (main.js:3)", "… that call 99 more times", "at main.js:4");
    }

    @Test
    void anAsyncFunctionIsListedOnce() {
        assertThat(stackIn(shop.failureOf("async function f() {\nnull.x; }\nawait f();")))
                .containsExactly("at f (main.js:2)", "at main.js:3");
    }

    @Test
    void aMistakeFoundAfterLoadingNamesTheCallThatDefinedItsRule() {
        assertThat(stackIn(shop.failureOf(Workshop.IMPORTS + """
                        tags('Known');
                        function buff(name, tag) { effect(name, { duration: 1, grants: [tag] }); }
                        buff('Bad', 'Missing');
                        buff('Good', 'Known');""")))
                .containsExactly("at buff (main.js:3)", "at main.js:4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Promise.reject('boom');                                   | rejected with 'boom'
            await Promise.reject('boom');                             | rejected with 'boom'
            Promise.reject(new Error('boom')); Promise.reject(2);     | boom
            Promise.reject(7).then(() => 1).then(() => 2);            | rejected with 7
            Promise.resolve().then(() => { throw 7; });               | rejected with 7
            (async () => { await 0; throw 7; })();                    | rejected with 7
            (async () => { await 0; null.x; })();                     | Cannot read
            """)
    void aRejectedPromiseHasALine(String line, String words) {
        assertThat(shop.failureOf("// First.\n" + line))
                .startsWith("main.js:2:")
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            throw 'boom';                     | main.js:2:1  boom
            function f() { throw 7; } f();    | main.js:2:16  7
            """)
    void whatATopLevelThrowsHasALineThoughItIsNoError(String line, String start) {
        assertThat(shop.failureOf("// First.\n" + line)).startsWith(start);
    }

    @Test
    void aRejectionThatIsHandledIsNoError() {
        shop.run("const p = Promise.reject(1); await 0; p.catch(() => console.log('caught'));");

        assertThat(shop.printed).containsExactly("caught");
    }
}

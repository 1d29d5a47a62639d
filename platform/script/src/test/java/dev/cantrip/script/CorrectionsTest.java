package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.script.module.Corrections;
import dev.cantrip.script.module.SyntaxTrees;
import dev.cantrip.script.prompt.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** GraalJS's wrong numbers reach no script, and the edits that prevent them cannot be seen. */
class CorrectionsTest extends InWorkshop {
    private static final String ROW = "[1, 2, 3].map((i) => [2 * i, 0.5]).join(' ')";
    private static final String RIGHT_ROW = "2,0.5 4,0.5 6,0.5";

    @Test
    void anArrayLiteralIsRightHoweverItsCodeArrives() {
        shop.write("row.js", "export const row = " + ROW + ";");
        shop.write("late.js", "export const row = " + ROW + ";");
        shop.run("""
                import { test } from 'cantrip';
                import { row } from './row.js';
                const text = "%1$s";
                const constructorOf = (sample) => Object.getPrototypeOf(sample).constructor;
                class Base { get row() { return (x) => x; } }
                class Derived extends Base {
                  #own = (x) => x;
                  show() { return eval(`this.#own(super.row(${text}))`); }
                }
                console.log(row);
                console.log((await import('./late.js')).row);
                console.log(eval(text));
                console.log(eval(...[text]));
                console.log(eval('eval(text)'));
                console.log((0, eval)(text));
                console.log(eval?.(text));
                console.log(globalThis['eval'](text));
                console.log(new Derived().show());
                console.log(new Function(`return ${text}`)());
                console.log(Function(`row = ${text}`, 'return row')());
                console.log(await constructorOf(async () => {})(`return ${text}`)());
                console.log(constructorOf(function* () {})(`yield ${text}`)().next().value);
                console.log((await constructorOf(async function* () {})(`yield ${text}`)().next()).value);
                export default () => console.log(%1$s);
                test('a test', () => console.log(%1$s));
                """.formatted(ROW));
        shop.session().eval("console.log(" + ROW + ")");

        assertThat(shop.printed).hasSize(17).containsOnly(RIGHT_ROW);
    }

    @Test
    void everyPowerHasTheBitsOfStrictMath() {
        Session session = shop.session();
        session.eval("""
                var forms = (x, y) => {
                  let variable = x;
                  const object = { field: x, 0: x };
                  return [x ** y, variable **= y, object.field **= y, object[0] **= y, eval('x ** y'), Math.pow(x, y)];
                };
                """);
        var random = new Random(1);
        for (int i = 0; i < 300; i++) {
            double x = random.nextDouble(100);
            double y = i % 10 == 0 ? 2 : random.nextDouble(-20, 20);
            String all = session.eval("[...forms(%s, %s), %1$s ** %2$s].join()".formatted(x, y))
                    .text();
            assertThat(Stream.of(all.replace("'", "").split(",")).map(Double::valueOf))
                    .hasSize(7)
                    .containsOnly(StrictMath.pow(x, y));
        }
    }

    @Test
    void aMistakeKeepsItsLineColumnAndText() {
        List<String> lines = List.of(
                "const a = [2 * 3, 2 ** 3, missing];",
                "const a = [1 + 1, missing ** 2];",
                "const o = { n: 2 }; o.n **= 2; o['n'] **= 2; eval('1'); missing;",
                "const a = [1 + 1]; effect('E', { duration: 2 ** 2, modifiers: [], missing: 1 });");
        for (String line : lines) {
            String before = "const b = { n: 2 }; b\n.n\n**=\n2;\n";
            shop.write("main.js", Workshop.IMPORTS + before + line);
            Origin inModule = shop.read("main.js").mistakes().get(0).origin();
            Origin atPrompt = catchThrowableOfType(
                            CantripException.class, () -> shop.session().eval(before + line))
                    .origin();

            int column = line.indexOf("missing") + 1;
            assertThat(inModule).isEqualTo(new Origin("main.js", 6, column, line));
            assertThat(atPrompt).isEqualTo(new Origin("prompt", 5, column, line));
        }
    }

    @Test
    void aCaughtErrorsStackHasTheWrittenColumn() {
        String line = "const a = [1 + 1, 2 ** 2]; [1].map(() => console.log(new Error('here').stack));";
        shop.run(line);

        assertThat(shop.printed.get(0))
                .startsWith("Error: here\n    at ")
                .contains("main.js:1:" + (line.indexOf("new Error") + 1), "main.js:1:" + (line.indexOf("map") + 1));
    }

    @Test
    void noMessageShowsAnEdit() {
        assertThat(shop.failureOf("const x = 3; (x ** 2).nothing();")).contains("'nothing' is not a function.");
    }

    @Test
    void cantripsOwnScriptsNeedNoCorrection() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/resources/dev/cantrip/script"))) {
            List<Path> scripts =
                    files.filter(file -> file.toString().endsWith(".js")).toList();
            assertThat(scripts).isNotEmpty();
            for (Path file : scripts) {
                String text = Files.readString(file);
                assertThat(Corrections.of(text, SyntaxTrees.ofModule(text).orElseThrow()))
                        .as("%s", file)
                        .noneMatch(edit -> edit.text().contains(Corrections.HELPERS)
                                || text.substring(edit.from()).matches("(?s)[\\w.]+ [-*/%] .*"));
            }
        }
    }
}

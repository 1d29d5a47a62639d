package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.cantrip.error.CantripException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypeScriptTest extends InWorkshop {
    private void run(String main) {
        shop.write("main.ts", main);
        shop.load("main.ts").runScene(Path.of("main.ts"));
    }

    private String failureOf(String main) {
        return catchThrowableOfType(CantripException.class, () -> run(main)).report();
    }

    @Test
    void whatOnlyTypeScriptHasRuns() {
        shop.write("kinds.ts", """
                export interface Hit { amount: number }
                export enum School { Fire, Frost = 5, Arcane }
                export const enum Flag { Crit = 1 << 1, Both = Crit | 1 }
                export namespace Dice { export const sides = 6; export const mean = (n: number) => (n * (sides + 1)) / 2; }
                """);
        run("""
                import type { Nothing } from './absent.ts';
                import { Entity } from 'cantrip';
                import { Dice, Flag, Hit, School, type Other } from './kinds.ts';
                declare const elsewhere: number;
                abstract class Unit<T> {
                  #twice = 2;
                  constructor(private readonly armor: number, public tag?: T) {}
                  abstract name(): string;
                  take(hit: Hit): number;
                  take(hit: any) { return hit.amount - this.#twice * this.armor; }
                }
                class Orc extends Unit<string> { override name() { return this.tag!; } }
                const twice = (method: Function, _: unknown) => function (this: unknown) { return 2 * method.call(this); };
                class Blade { @twice damage() { return 4; } }
                const first = <T,>(list: T[]): T => list[0] as T;
                const hit = { amount: <number>10 } satisfies Hit;
                console.log(new Orc(3, 'orc').take(hit), new Orc(1, 'orc').name(), first<number>([7]), new Blade().damage());
                console.log(School.Arcane, School[0], Flag.Both, Dice.mean(2));
                """);
        assertThat(shop.printed).containsExactly("4 orc 7 8", "6 Fire 3 7");
    }

    @Test
    void keepingTheLinesChangesNoMeaning() {
        run("""
                #!/usr/bin/env cantrip
                function sum(a: number) {
                  return (
                    a +
                    1
                  );
                }
                function* count() {
                  yield (
                    5
                  );
                }
                const wide = (
                  a: number,
                ): number =>
                  a;
                const text = `😀 ${
                  sum(1)
                }
                  return ${`(`} { ${1}; `;
                let n: { a?: { b: number } } = {};
                console.log(text, count().next().value, wide(3), /['`]/.test('`'), n
                  ?.a
                  ?.b, [1, 2, 3].map((i: number) => [2 * i, 0.5])[1][0], String.raw`;${1}{`);
                """);
        assertThat(shop.printed).containsExactly("😀 2\n  return ( { 1;  5 3 true undefined 4 ;1{");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aFailureIsAtItsLineAndColumnAsWritten(String lineEnd) {
        String main = """
                interface Big {
                  a: number;
                }
                enum E { A, B }
                export default function (): void {
                \tconst é: Array<string> = ['😀', `a
                b`], n: number = 2 ** 2 + (nope as number);
                }
                """;
        assertThat(failureOf(main.replace("\n", lineEnd))).startsWith("main.ts:7:28  'nope' is not defined.");
    }

    @Test
    void codeThatTheCompilerMovesKeepsItsPlace() {
        assertThat(failureOf("""
                        class Unit {
                          speed: number = nope();
                          constructor(
                            private armor: number,
                          ) {}
                        }
                        new Unit(1);
                        """)).startsWith("main.ts:2:19  'nope' is not defined.");
    }

    @Test
    void anErrorsStackHasTheWrittenLines() {
        run("""
                type A = 1;

                namespace N {
                  // A comment.
                  export const make = (a: A): Error =>
                    new Error('x');
                }
                console.log(N.make(1).stack);
                """);
        assertThat(shop.printed.get(0)).contains("main.ts:6:5", "main.ts:8:15");
    }

    @Test
    void aBadOptionIsShownAtItsWord() {
        assertThat(failureOf("""
                        import { effect } from 'cantrip';
                        type Seconds = number;
                        effect('Burn', {
                          duration: 3 as Seconds,
                          peroid: 1,
                        } as const);
                        """)).startsWith("main.ts:5:3  effect 'Burn' has no option 'peroid'.");
    }

    @Test
    void aTypeScriptModuleIsFrozenAndItsTestIsNot() {
        assertThat(failureOf("let hits: number = 0;\nexport default (): void => { hits += 1; };"))
                .startsWith("main.ts:2:30  Cannot assign 'hits'");
        shop.write("a.test.ts", "let n: number = 0; export default () => console.log(++n);");
        shop.load("a.test.ts").runScene(Path.of("a.test.ts"));
        assertThat(shop.printed).containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            let b: = 3;          | 2:8  Syntax error: Unexpected token '='. Expected a type.
            f('😀',\t1 +);       | 2:12  Syntax error: Expression expected.
            f('/*'); /* open     | 2:10  Syntax error: This comment is never closed.
            function f() {       | 2:14  Syntax error: Expected '}', got the end of the input.
            let s = 'abc         | 2:9  Syntax error: Unterminated string constant.
            let a: 1; let a: 2;  | 2:15  Syntax error: Variable "a" has already been declared.
            """)
    void aSyntaxErrorIsOneSentenceAtItsPlace(String line, String report) {
        assertThat(failureOf("type A = 1;\n" + line).lines()).hasSize(3).first().isEqualTo("main.ts:" + report);
    }

    @Test
    void anImportFindsTypeScriptAsTscDoes() {
        shop.write("a.ts", "console.log('a' as string);");
        shop.write("a.js", "console.log('stale');");
        shop.write("b.mts", "console.log('b' as string);");
        shop.write("c/index.ts", "import '../plain.js';");
        shop.write("plain.js", "import './d.js'; console.log('plain');");
        shop.write("d.ts", "console.log('d' as string);");
        run("import './a.js'; import './a.ts'; import './a'; import './b.mjs'; import './c'; await import('./d');");

        assertThat(shop.printed).containsExactly("a", "b", "d", "plain");
        assertThat(failureOf("type A = 1;\nimport './dd.js';"))
                .startsWith("main.ts:2:8  The script 'dd.js' does not exist.");
        assertThat(shop.read("main.ts").files()).contains(shop.folder.resolve("dd.ts"));
    }

    @Test
    void deepNestingAndGreatLengthAreRefused() {
        assertThat(failureOf("let a = " + "[".repeat(20_000) + "]".repeat(20_000)))
                .contains("main.ts:1", "limit of 500");
        assertThat(failureOf(" ".repeat(4_000_001))).contains("main.ts", "limit of 4,000,000 characters");
    }

    @Test
    void aFileOfTypesAloneIsAnEmptyModule() {
        shop.write("empty.ts", "");
        shop.write("types.ts", "export type A = 1; // Not a /* comment.");
        run("import './empty.ts'; console.log(Object.keys(await import('./types.ts')).length);");
        assertThat(shop.printed).containsExactly("0");
    }
}

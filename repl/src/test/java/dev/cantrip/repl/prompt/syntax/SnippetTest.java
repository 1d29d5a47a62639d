package dev.cantrip.repl.prompt.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnippetTest {
    private static String code(String typed) {
        return Snippet.of(typed).code();
    }

    @Test
    void topLevelNamesBecomeVariablesInTheSameColumns() {
        assertThat(code("const a = 1; let { b } = c")).isEqualTo("var   a = 1; var { b } = c");
        assertThat(code("export const a = 1")).isEqualTo("       var   a = 1");
    }

    @Test
    void aBareLetForgetsItsOldValue() {
        assertThat(code("let a;")).isEqualTo("var a = undefined;");
        assertThat(code("let a, b = f(c, d), e\ng, h"))
                .isEqualTo("var a = undefined, b = f(c, d), e = undefined\ng, h");
        assertThat(Snippet.of("let a, b = f(c, d), e\ng, h").declared()).containsExactly("a", "b", "e");
    }

    @Test
    void aSlashAfterAnObjectDividesAndAfterABlockStartsAPattern() {
        assertThat(code("x = {} / 2; const y = 4 / 2")).isEqualTo("x = {} / 2; var   y = 4 / 2");
        assertThat(code("if (a) {} /; const y/.test(b)")).isEqualTo("if (a) {} /; const y/.test(b)");
    }

    @Test
    void anImportGoesWithItsAttributes() {
        assertThat(code("import d from './d.json' with { type: 'json' }; f()").strip())
                .isEqualTo("f()");
    }

    @Test
    void aClassThatIsTheDefaultExportIsNoScene() {
        var snippet = Snippet.of("export default class A {}");
        assertThat(snippet.code().strip()).isEqualTo("var A = class A {};");
        assertThat(snippet.scene()).isEmpty();
    }

    @Test
    void aClassBecomesAStatementThatTheNextLineCannotContinue() {
        assertThat(code("class A extends B { m() {} }\n[1]")).isEqualTo("var A = class A extends B { m() {} };\n[1]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for (let i = 0; i < 2; i++) { const a = i }",
                "f(() => { let a; class B {} })",
                "'const a' + `let ${b}` // export const c",
                "x = class A {}",
                "x =\nclass A {}",
                "a.const = a.export",
                "import('./a.js')",
                "import { a b } from 'c'",
                "{ f(); }"
            })
    void leavesAlone(String typed) {
        assertThat(code(typed)).isEqualTo(typed);
    }

    @Test
    void importsLeaveTheirLinesEmpty() {
        var snippet = Snippet.of("import {\n  effect,\n} from 'cantrip';\nimport { Burn } from \"./fire.js\"\nf()");
        assertThat(snippet.code().lines().map(String::strip)).containsExactly("", "", "", "", "f()");
        assertThat(snippet.imports()).extracting(Import::specifier).containsExactly("cantrip", "./fire.js");
    }

    @Test
    void everyFormOfImportIsReadAndWrittenAgain() {
        var snippet = Snippet.of("""
                import a, { b, c as d, default as e, 'f g' as h, } from "./x.js"
                import i, * as j from './y.json' with { type: 'json' }; import 'z'""");

        assertThat(snippet.declared()).containsExactly("a", "b", "d", "e", "h", "i", "j");
        assertThat(snippet.script().strip()).isEqualTo("""
                import a from './x.js';
                import e from './x.js';
                import { b, c as d, 'f g' as h } from './x.js';
                import i from './y.json' with { type: 'json' };
                import * as j from './y.json' with { type: 'json' };
                import 'z';""");
    }

    @Test
    void exportListsAreDropped() {
        assertThat(code("export { a, b as c }; export * from './d.js'").strip()).isEqualTo(";");
    }

    @Test
    void aDefaultExportIsTheScene() {
        var unnamed = Snippet.of("export default function () { go() }");
        assertThat(unnamed.code()).isEqualTo("var scene =    function () { go() };");
        assertThat(unnamed.scene()).contains("scene");

        var named = Snippet.of("export default function duel() {}");
        assertThat(named.code().strip()).isEqualTo("function duel() {}");
        assertThat(named.scene()).contains("duel");
    }

    @Test
    void bracesAroundKeysAreAnObject() {
        assertThat(code("{ a: 1, b: 2 } // note")).isEqualTo("({ a: 1, b: 2 }) // note");
    }

    @Test
    void reportsNamesDeclaredAndUsed() {
        var snippet = Snippet.of("const hit = goblin.apply(Burn)\nfunction heal() {}");
        assertThat(snippet.declared()).containsExactly("hit", "heal");
        assertThat(snippet.used()).containsExactly("hit", "goblin", "Burn", "heal");
    }
}

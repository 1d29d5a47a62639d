package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.prompt.complete.ScriptCompleter;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.prompt.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The project's exports, {@code import} and {@code await}. */
class ModulesAtThePromptTest {
    private static final String MATH = """
            export const triple = (n) => n * 3;
            export const table = { low: 1, get high() { throw new Error('ran'); } };
            export const rate = 2, hero = 'not the entity';
            export default 7;
            """;

    private Path folder;

    @BeforeEach
    void writeProject(@TempDir Path parent) throws IOException {
        var duel = new Duel(parent);
        folder = duel.folder;
        duel.edit("tags('State", "export { triple } from './math.js'; export const rate = 5;\ntags('State");
        Files.writeString(folder.resolve("math.js"), MATH);
    }

    @Test
    void aStackGivesTheColumnAsTypedOfALineThatAwaits() throws IOException {
        Files.writeString(folder.resolve("math.js"), MATH + "export function fail() { throw new Error('no'); }");

        assertThat(Piped.run(folder, "await 0; fail()").err()).endsWith("at prompt:1:10");
    }

    @Test
    void exportsAreInScopeBehindVariablesAndEntities() {
        Piped piped = Piped.run(folder, """
                triple(2)
                hero.Health
                const triple = 1
                triple
                void (triple = undefined)
                triple(3)
                rate
                import { rate } from './math.js'
                rate
                """);

        assertThat(piped.out()).containsExactly("6", "100", "1", "9", "2");
        assertThat(piped.err())
                .containsExactly(
                        "line 7 Both 'main.js' and 'math.js' export 'rate'. Choose one: import { rate } from './main.js'");
    }

    @Test
    void exportsAndImportsFollowAReloadAndItsUndoing() throws IOException {
        try (Project project = Project.open(folder)) {
            Session session = project.session();
            session.importNames("./math.js", "", Map.of("f", "triple", "all", "*", "own", "triple"));
            session.eval("own = () => 0");
            String line = "[triple(1), f(1), all.triple(1), (await import('./math.js')).triple(1), own(1)]";
            try (var undo = project.prepareUndo()) {
                Files.writeString(folder.resolve("math.js"), MATH.replace("* 3", "* 4"));
                project.reload();
                assertThat(session.eval(line).text()).isEqualTo("[4, 4, 4, 4, 0]");
                undo.undo();
            }
            assertThat(session.eval(line).text()).isEqualTo("[3, 3, 3, 3, 0]");
        }
    }

    @Test
    void exportsAndTheirMembersAreCompletedWithNoGetterRun() {
        try (Project project = Project.open(folder)) {
            var completer = new ScriptCompleter(project);
            assertThat(completer.complete("tri").suggestions()).contains(new Suggestion("triple", "function"));
            assertThat(completer.complete("table.").suggestions())
                    .extracting(Suggestion::text)
                    .containsExactly("low", "high");
        }
    }

    @Test
    void everyFormOfImportWorksAndIsExported() throws IOException {
        Files.writeString(folder.resolve("loot.json"), "{ \"gold\": 11 }");
        Files.writeString(folder.resolve("extra.js"), "export const bonus = 13;");
        Piped piped = Piped.run(folder, """
                import seven, * as math from './math.js'
                import loot from './loot.json' with { type: 'json' }
                import { bonus as more } from './extra.js'
                import { world as w } from 'cantrip'
                void (w.entity('hero').base.Mana = math.triple(seven) + loot.gold + more + triple(1))
                import { tripel } from './math.js'
                :export %s
                """.formatted(folder.resolveSibling("away.test.js")));

        assertThat(piped.out()).startsWith("Loaded extra.js", "hero.Mana 20 → 48");
        assertThat(piped.out()).last().asString().endsWith("and it passes.");
        assertThat(piped.err())
                .containsExactly("line 6 The module './math.js' has no export 'tripel'. Did you mean 'triple'?");
    }

    @Test
    void aLineThatAwaitsIsLikeAnyOther() {
        Piped piped = Piped.run(folder, """
                const { a, b } = await Promise.resolve({ a: 1, b: 2 })
                function sum() { return a + b }; let c = await sum(); `${c * 2}`
                const a = 10
                await Promise.all([
                  sum(), c])
                hero.base.Mana = await 1; await Promise.reject(new Error('no'))
                void (hero.base.Mana += await 1)
                :undo
                await new Promise(() => {})
                hero.Mana
                """);

        assertThat(piped.out())
                .containsExactly("'6'", "[12, 3]", "hero.Mana 20 → 21", "Undid void (hero.base.Mana += await 1)", "20");
        assertThat(piped.err()).startsWith("line 6 no", "The line's changes were rolled back.");
        assertThat(piped.err()).last().asString().contains("never settles");
    }

    @Test
    void aLineThatAwaitsIsExported() {
        Piped piped = Piped.run(folder, """
                hero.base.Mana = (await import('./math.js')).triple(2)
                :export %s
                """.formatted(folder.resolveSibling("away.test.js")));

        assertThat(piped.out()).last().asString().endsWith("and it passes.");
    }
}

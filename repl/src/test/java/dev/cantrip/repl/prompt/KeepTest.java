package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeepTest {
    private static final String SPELLS = """
            import { effect } from 'cantrip'; // é

            export const half = (n) => n / 2;
            export const Nap = effect('Nap', { duration: 1 });""";

    private Duel duel;
    private Path spells;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        duel = new Duel(folder);
        duel.edit("tags('State", "import './spells.js';\ntags('State");
        spells = Files.writeString(duel.folder.resolve("spells.js"), SPELLS);
    }

    @Test
    void aRuleTakesWhatItUsesWithItAndIsThenTheScripts() {
        Piped piped = Piped.run(duel.folder, """
                const unused = 1, seconds = 1
                let rate = 2
                const hit = execution('smash', ({ source: hero, out }) => out.subtract('Health', 1))
                const hit = execution('smash', ({ source: hero, out }) => out.subtract('Health', half(rate * hero.Attack)))
                rate = 3
                tags('State.Dazed')
                goblin.apply(effect('Smash', { executions: [hit, damage], requires: { none: ['State.Dazed'] } }), { source: hero })
                :keep Smash spells.js
                :list effects
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .contains("Kept effect 'Smash', execution 'smash', rate in spells.js")
                .anyMatch(line -> line.startsWith("Smash") && line.contains("spells.js:13"));
        assertThat(spells).hasContent("""
                import { effect } from 'cantrip'; // é
                import { execution, tags } from 'cantrip';

                export const half = (n) => n / 2;
                export const Nap = effect('Nap', { duration: 1 });

                tags('State.Dazed');

                export const rate = 3;

                export const hit = execution('smash', ({ source: hero, out }) => out.subtract('Health', half(rate * hero.Attack)));

                export const Smash = effect('Smash', { executions: [hit, 'damage'], requires: { none: ['State.Dazed'] } });
                """);
        assertThat(Piped.run(duel.folder, "goblin.apply(Smash, { source: hero }); goblin.Health")
                        .out())
                .endsWith("35");
    }

    @Test
    void aTypeScriptFileDoesNotImportItsOwnEnum() throws IOException {
        Path spans = Files.writeString(duel.folder.resolve("spans.ts"), "export enum Span { Short = 1 }\n");
        Piped piped = Piped.run(duel.folder, """
                import './spans.ts'
                effect('Blink', { duration: Span.Short })
                :keep Blink spans.ts
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(spans).hasContent("""
                import { effect } from 'cantrip';
                export enum Span { Short = 1 }

                export const Blink = effect('Blink', { duration: Span.Short });
                """);
    }

    @Test
    void aNewScriptImportsWhatItNeedsAndASecondRuleReusesTheFirsts() {
        Piped piped = Piped.run(duel.folder, """
                import { half as h } from './spells.js'
                const long = h(8)
                for (const name of ['A', 'B']) effect(name, { duration: long })
                effect('C', { duration: long })
                :keep A more.js
                :keep C more.js
                :keep B more.js
                """);

        assertThat(piped.err()).singleElement().asString().contains("it is already in more.js:");
        assertThat(piped.out()).anyMatch(line -> line.endsWith("add this to main.js: import './more.js';"));
        assertThat(duel.folder.resolve("more.js")).hasContent("""
                import { effect } from 'cantrip';
                import { half as h } from './spells.js';

                export const long = h(8);

                for (const name of ['A', 'B']) effect(name, { duration: long });

                export const C = effect('C', { duration: long });
                """);
    }

    @Test
    void whatCannotBeKeptIsNamedAndChangesNothing() {
        Piped piped = Piped.run(duel.folder, """
                calculation('a', () => hero.Attack)
                :keep a spells.js
                const table = [1]; table.push(2); calculation('b', () => table[1])
                :keep b spells.js
                const half = 4; calculation('c', () => half)
                :keep c spells.js
                effect('Nap', { duration: 9 })
                :keep Nap spells.js
                effect('D', { duration: world.time + 1 })
                :keep D spells.js
                :keep D fresh.js
                :keep D a.test.js
                :keep D ../out.js
                :edit D
                """);

        assertThat(piped.err())
                .satisfiesExactly(
                        line -> assertThat(line).contains("'hero'", "only at the prompt"),
                        line -> assertThat(line).contains("'table', which was changed by 'table.push(2);'"),
                        line -> assertThat(line).contains("'half', which means something else in 'spells.js'"),
                        line -> assertThat(line).contains("spells.js:4", "defined twice"),
                        line -> assertThat(line).contains("'spells.js' would not load", "world.time"),
                        line -> assertThat(line).contains("'fresh.js' would not load"),
                        line -> assertThat(line).contains("cannot be a test"),
                        line -> assertThat(line).contains("outside the project"),
                        line -> assertThat(line).contains("typed at the prompt", ":keep D FILE"));
        assertThat(spells).hasContent(SPELLS);
        assertThat(duel.folder.resolve("fresh.js")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "windows-1252,false"})
    void aScriptKeepsItsEncodingAndLineEnds(Charset encoding, boolean marked) throws IOException {
        String before = (marked ? "\uFEFF" : "") + SPELLS.replace("\n", "\r\n");
        Files.writeString(spells, before, encoding);

        Piped.run(duel.folder, "effect('Été', {\n})\n:keep Été spells.js");

        assertThat(spells)
                .hasBinaryContent(
                        (before + "\r\n\r\nexport const Été = effect('Été', {\r\n});\r\n").getBytes(encoding));
    }
}

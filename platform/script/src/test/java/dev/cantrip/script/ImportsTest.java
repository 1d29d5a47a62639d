package dev.cantrip.script;

import static dev.cantrip.script.Workshop.IMPORTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.script.prompt.Session;
import dev.cantrip.script.typings.Typings;
import dev.cantrip.tag.Tag;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class ImportsTest extends InWorkshop {
    @Test
    void aPathIsRelativeToTheScriptThatGivesIt() {
        shop.write("rules/data/c.csv", "---,1,3\nZap,10,30");
        shop.write(
                "rules/curves.js",
                IMPORTS + "export const read = (options) => importCurves('data\\\\c.csv', options);");
        shop.run("""
                import { read } from './rules/curves.js';
                console.log(read().Zap.at(2), read({ interpolation: 'step' }).Zap.at(2));
                """);
        assertThat(shop.printed).containsExactly("20 10");
    }

    @Test
    void aRowIsAPlainObjectWhoseNamesAreFoundInAnyCase() {
        shop.write("t.csv", "NAME,Health,ARMOR,__proto__\nOrc,80,3,x");
        shop.write("m.csv", "Name,Health\nOrc,80");
        shop.run(IMPORTS + """
                const Stats = attributeSet('Stats', { Health: 1 });
                test('rows', () => {
                  const rows = importTable('t.csv');
                  expect([rows.orc.Armor, rows.Orc.Speed, 'Elf' in rows]).toEqual([3, undefined, false]);
                  expect(JSON.stringify(rows)).toBe('{"Orc":{"Health":80,"ARMOR":3,"__proto__":"x"}}');
                  expect(importTable('m.csv')).toEqual({ Orc: { Health: 80 } });
                });
                export default () => console.log(spawn({ sets: [Stats], attributes: importTable('m.csv').Orc }).Health);
                """);
        assertThat(shop.printed).containsExactly("80");
    }

    @Test
    void structuresListsAndRichCurvesReachScripts() {
        shop.write(
                "t.csv",
                "Kind;Id;At;Tags;Ramp\na;x;(X=1,__proto__=(Y=2));(GameplayTags=((TagName=A.B)));(Keys=((),(Time=2,Value=8)))\na;y;;;");
        shop.run(IMPORTS + """
                const [first, second] = importTable('t.csv', { key: false, structures: true });
                console.log(JSON.stringify([first.at, first.Tags, first.Ramp.at(1), second]));
                console.log(importTable('t.csv', { key: 'Id' }).y.Kind);
                const rich = curve({ 0: { value: 0, leave: 8 }, 2: { value: 4, arrive: 0, interpolation: 'step' }, 4: 9 }, { interpolation: 'cubic', after: 'cycle' });
                console.log(rich.at(1), rich.at(3), rich.at(5));
                """);
        assertThat(shop.printed)
                .containsExactly(
                        "[{\"X\":1,\"__proto__\":{\"Y\":2}},[\"A.B\"],4,{\"Kind\":\"a\",\"Id\":\"y\",\"Tags\":[]}]",
                        "a",
                        "4 4 4");
    }

    @Test
    void aLookupInAnotherCaseListsATablesRowsOnlyOnce() {
        shop.write("t.csv", "Name,Health\nOrc,80\nElf,60");
        shop.run(IMPORTS + """
                const rows = importTable('t.csv');
                const keys = Object.keys;
                let listings = 0;
                Object.keys = (object) => { if (object === rows) listings++; return keys(object); };
                const found = [rows.orc.health, rows.ELF.health, rows.oRC.health];
                rows.Imp = { Health: 5 };
                delete rows.Orc.Health;
                console.log(found.join(), rows.imp.Health, rows.orc.health, listings);
                """);
        assertThat(shop.printed).containsExactly("80,60,80 5 undefined 1");
    }

    @Test
    void textWhereANumberBelongsIsTracedToTheCellThatMadeItsColumnText() {
        shop.write("t.csv", "Name,Code,Health\nyeti,5,5\nwolf,A07,1O0");
        String start = IMPORTS + """
                const { yeti } = importTable('t.csv');
                const Stats = attributeSet('Stats', { Health: 1 });
                """;
        String why = "The column 'Health' is text because of '1O0' in the row 'wolf', at t.csv:3.";
        assertThat(shop.failureOf(
                        start + "export default () => spawn({ sets: [Stats], attributes: { Health: yeti.Health } });"))
                .contains("must be a number, not '5'. " + why);

        shop.write("t.csv", "Name,Health\nyeti,5\nwolf,1O0");
        for (String use : new String[] {
            "attributeSet('More', { Mana: yeti.Health });",
            "attributeSet('More', { Mana: { base: 1, max: yeti.Health } });",
            "effect('E', { duration: yeti.Health });",
            "effect('E', { modifiers: [{ attribute: 'Health', add: yeti.Health }] });",
            "export default () => { spawn({ sets: [Stats] }).base.Health += yeti.Health; };",
            "effect('E', { modifiers: [{ attribute: 'Health', add: () => yeti.Health }] });"
                    + "export default () => spawn({ sets: [Stats] }).apply('E');",
            "effect('E', { executions: [execution('e', ({ out }) => out.add('Health', yeti.Health))] });"
                    + "export default () => spawn({ sets: [Stats] }).apply('E');"
        }) {
            assertThat(shop.failureOf(start + use)).containsOnlyOnce(why);
        }
    }

    @Test
    void aMistakeThatOnlyQuotesTheSameDigitsIsNotBlamedOnAColumnOfText() {
        shop.write("t.csv", "Name,Health\nyeti,5\nwolf,1O0");
        shop.write("u.csv", "Name,Speed\nyeti,1,5");

        assertThat(shop.failureOf(IMPORTS + "importTable('t.csv'); importTable('u.csv');"))
                .contains("The cell '5' has no column")
                .doesNotContain("t.csv");
    }

    @Test
    void aTableThatIsTakenForAModuleOrAnArraySaysWhatItIs() {
        shop.write("t.csv", "Name,Health\nyeti,5");

        assertThat(shop.failureOf("import rows from './t.csv';")).contains("Read it with importTable().");
        assertThat(shop.failureOf(IMPORTS + "importTable('t.csv').map(String);"))
                .contains("Object.values()");
    }

    @Test
    void everyImportTakesAnEncodingAndAScriptNeedsNone() {
        Charset cyrillic = Charset.forName("windows-1251");
        shop.write("t.csv", "---,1\nволк,3".getBytes(cyrillic));
        shop.write("a.csv", "---,BaseValue,Tag\nА.Б,3,Мороз".getBytes(cyrillic));
        shop.write("size.js", "export default 'Größe';".getBytes(Charset.forName("windows-1252")));
        shop.write("sum.js", "export default '10 ÷ 2';");
        shop.run(IMPORTS + """
                import size from './size.js';
                import sum from './sum.js';
                const options = { encoding: 'windows-1251' };
                const tables = [importTable('t.csv', options), importCurves('t.csv', options), importAttributes('a.csv', options)];
                console.log(tables.flatMap(Object.keys).join(), importTags('a.csv', options).join(), size, sum);
                """);
        assertThat(shop.printed).containsExactly("волк,волк,А.Б Мороз Größe 10 ÷ 2");
        assertThat(shop.failureOf(IMPORTS + "importTable('t.csv', { encoding: 'shift jis' });"))
                .contains("must name an encoding", "Did you mean 'Shift_JIS'?");
    }

    @Test
    void aMissingRowIsAMistakeThatNamesTheNearest() {
        shop.write("t.csv", "Name,1\nfrost,80");
        for (String function : new String[] {"importTable", "importCurves"}) {
            assertThat(shop.failureOf(IMPORTS + "const row = { ..." + function + "('t.csv').frosr };"))
                    .contains("main.js:2:", "'t.csv' has no row 'frosr'. Did you mean 'frost'?");
        }
    }

    @Test
    void aMistakeIsNotPlacedInACommentThatHasTheSameWord() {
        assertThat(shop.failureOf(IMPORTS + """
                        attributeSet('Body', {
                          // Only the strongest slow counts.
                          /* It's the strongest. */
                          Speed: { qualifier: 'strongest' },
                        });
                        """)).contains("main.js:5:");
    }

    @Test
    void anOldNameWorksInFiltersAndTypingsAndWhatWasSkippedIsSaid() {
        shop.write("t.ini", """
                +GameplayTagRedirects=(OldTagName="Burnt",NewTagName="Burning")
                +GameplayTagTableList=/Game/T.T
                +GameplayTagList=(Tag="Wet")
                """);
        shop.run(IMPORTS + """
                console.log(importTags('t.ini').join());
                on('tag', { tag: 'Burnt' }, ({ tag }) => console.log(tag));
                export default () => spawn().addTag('Burning');
                """);
        assertThat(shop.printed.get(0)).startsWith("WARN t.ini:2  Skipped: the table '/Game/T.T'");
        assertThat(shop.printed.subList(1, 3)).containsExactly("Wet", "Burning");
        assertThat(Typings.of(shop.game)).contains("| 'Burnt'");
    }

    @Test
    void aBadCellIsShownInItsOwnFileAndNothingIsImported() {
        shop.write("t.csv", "Tag,DevComment\nGood,\nBad..Tag,");
        Session session = shop.session();
        assertThatThrownBy(() -> session.eval("importTags('t.csv')")).hasMessageStartingWith("t.csv:3:1  'Bad..Tag'");
        assertThat(shop.game.registry().tags().contains(Tag.of("Good"))).isFalse();
    }

    @Test
    void aMissingFileIsWatchedAndTheNearestIsNamed() {
        shop.write("Curves.csv", "---,1\nA,1");
        assertThat(shop.failureOf(IMPORTS + "importCurves('Curve.csv');"))
                .startsWith("main.js:2:15  The file 'Curve.csv' does not exist. Did you mean 'Curves.csv'?");
        assertThat(shop.read("main.js").files()).contains(shop.folder.resolve("Curve.csv"));
    }

    @Test
    void nothingOutsideTheProjectIsRead() throws IOException {
        Files.createSymbolicLink(shop.folder.resolve("link.csv"), shop.write("../outside.csv", "---,1\nA,1"));
        for (String path : new String[] {
            "../outside.csv",
            "link.csv",
            shop.folder.resolveSibling("outside.csv").toString()
        }) {
            assertThat(shop.failureOf(IMPORTS + "importTable('" + path + "');")).contains("is outside the project");
        }
        assertThat(shop.failureOf(IMPORTS + "importTable('a\\0b');")).contains("does not have a valid path");
    }

    @Test
    void aRuleCannotImportAndASceneCannotDeclare() {
        shop.write("t.csv", "Tag,DevComment\nA,");
        assertThat(shop.failureOf(IMPORTS + "export default () => importTags('t.csv');"))
                .contains("importTags() cannot be called", "top level");
        assertThat(shop.failureOf(IMPORTS + """
                        effect('Peek', { executions: [execution('peek', () => { importTable('t.csv'); })] });
                        export default () => spawn().apply('Peek');
                        """)).contains("importTable() cannot be called from a rule or a listener.");
    }
}

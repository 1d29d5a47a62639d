package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cantrip.script.module.PluginRequirement;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModulesTest extends InWorkshop {
    @Test
    void aModuleRunsOnceHoweverItIsReached() {
        shop.write("main.js", "import './rules/fire.js'; console.log('main');");
        shop.write("rules/fire.js", "console.log('fire');");
        shop.write("duel.js", "import './rules/../main.js'; export default () => console.log('duel');");

        Scripts scripts = shop.load("main.js", "rules/fire.js", shop.folder + "/duel.js", "main.js");
        scripts.runScene(Path.of("duel.js"));

        assertThat(shop.printed).containsExactly("fire", "main", "duel");
        assertThat(scripts.hasScene(Workshop.MAIN)).isFalse();
        assertThat(scripts.hasScene(shop.folder.resolve("duel.js"))).isTrue();
    }

    @Test
    void aFreshLoadSeesAnEditedImport() {
        shop.write("value.js", "export default 1;");
        shop.run("import value from './value.js'; console.log(value);");
        shop.write("value.js", "export default 2;");
        shop.load("main.js");

        assertThat(shop.printed).containsExactly("1", "2");
    }

    @Test
    void aMissingImportIsShownAtItsLineAndIsWatched() {
        shop.write("combat.js", "");

        assertThat(shop.failureOf("// The game.\nimport './combta.js';")).isEqualTo("""
                main.js:2:8  The script 'combta.js' does not exist. Did you mean 'combat.js'?
                  2 | import './combta.js';
                    |        ^""");
        assertThat(shop.read("main.js").files())
                .containsExactlyInAnyOrder(shop.folder.resolve("main.js"), shop.folder.resolve("combta.js"));
        assertThat(shop.failureOf("import './combat';")).contains("Did you mean 'combat.js'?");
        assertThat(shop.failureOf("import 'combat.js';")).contains("Did you mean './combat.js'?");
        assertThat(shop.failureOf("import 'Cantrip';")).contains("Did you mean 'cantrip'?");
    }

    @Test
    void onlyTheProjectCanBeImported() throws IOException {
        Path secret = shop.write("../secret.js", "console.log('read');");
        Files.createSymbolicLink(shop.folder.resolve("link.js"), secret);
        Files.createSymbolicLink(shop.folder.resolve("up"), secret.getParent());

        for (String path : List.of("../secret.js", "../absent.js", "./link.js", "./up/secret.js", secret.toString())) {
            assertThat(shop.failureOf("import '" + path + "';"))
                    .startsWith("main.js:1:8")
                    .contains("outside the project");
        }
        for (String name : List.of("jsr:lodash", secret.toUri().toString())) {
            assertThat(shop.failureOf("import '" + name + "';"))
                    .startsWith("main.js:1:8")
                    .contains("imports only");
        }
        assertThat(shop.failureOf("await import('../secret.js');")).contains("outside the project");
        assertThat(shop.printed).isEmpty();
    }

    @Test
    void aModuleNamedFromElsewhereBringsItsOwnFolderAndNoMore() {
        shop.write("../mine/part.js", "console.log('part');");
        shop.write("../secret.js", "console.log('read');");
        Path mine = shop.write("../mine/mine.js", "import './part.js';\nawait import('../secret.js');");

        assertThat(shop.read(mine.toString()).mistakes().get(0)).hasMessageContainingAll("mine.js:2", "outside");
        assertThat(shop.printed).containsExactly("part");
    }

    @Test
    void aLinkWithinTheProjectIsFollowed() throws IOException {
        Files.createSymbolicLink(shop.folder.resolve("link.js"), shop.write("real.js", "console.log('once');"));

        shop.run("import './link.js'; import './real.js';");

        assertThat(shop.printed).containsExactly("once");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void aFileReadsTheSameHoweverItWasSaved(String encoding, boolean marked) {
        String text = "// Règles de l'épée.\r\nconsole.log('Dégâts à l’ennemi');\r\nnope();\r\n";
        shop.write("main.js", ((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(encoding)));

        assertThat(shop.read("main.js").mistakes().get(0).report()).isEqualTo("""
                main.js:3:1  'nope' is not defined.
                  3 | nope();
                    | ^""");
        assertThat(shop.printed).containsExactly("Dégâts à l’ennemi");
    }

    @Test
    void whatIsNotAScriptIsRefusedByName() {
        shop.write("folder.js/inner.js", "");
        shop.write("wide.js", "console.log(1);".getBytes(StandardCharsets.UTF_16LE));

        assertThat(shop.failureOf("import './folder.js';")).contains("'folder.js' is not a file");
        assertThat(shop.failureOf("import './wide.js';")).contains("'wide.js' is not text", "UTF-8");
        assertThat(shop.failureOf("import './a\\0.js';")).startsWith("main.js");
        assertThat(shop.read("absent.js").mistakes().get(0)).hasMessage("The script 'absent.js' does not exist.");
    }

    @Test
    void jsonCanBeImportedAndItsMistakesAreItsOwn() {
        String main = "import loot from './loot.json' with { type: 'json' }; console.log(loot.gold);";
        shop.write("loot.json", "\uFEFF{ \"gold\": 5 }");
        shop.run(main);
        assertThat(shop.printed).containsExactly("5");
        assertThat(shop.failureOf("import loot from './loot.json';"))
                .contains("import data from './data.json' with { type: 'json' };");

        shop.write("loot.json", "{\n  \"gold\": 5,,\n}");
        assertThat(shop.failureOf(main)).startsWith("loot.json:2:13  Unexpected token");
        shop.write("loot.json", "{\n  \"gold\":");
        assertThat(shop.failureOf(main)).startsWith("loot.json:2:");
    }

    @Test
    void aTopLevelThatNeverFinishesIsAMistake() {
        assertThat(shop.failureOf("await new Promise(() => {});")).contains("main.js", "never settles");
    }

    @Test
    void requiredPluginsAreListedForTheCaller() {
        shop.write("main.js", Workshop.IMPORTS + "requirePlugin('armor');\nrequirePlugin('guards', '>=1.2.0');");

        assertThat(shop.read("main.js").requiredPlugins())
                .extracting(
                        PluginRequirement::id,
                        PluginRequirement::versions,
                        each -> each.origin().brief())
                .containsExactly(tuple("armor", null, "main.js:2"), tuple("guards", ">=1.2.0", "main.js:3"));
    }
}

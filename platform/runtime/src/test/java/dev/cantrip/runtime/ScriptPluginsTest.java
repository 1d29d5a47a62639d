package dev.cantrip.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Effect;
import dev.cantrip.error.CantripException;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.runtime.installing.PackedPlugin;
import dev.cantrip.runtime.plugins.Offer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Plugins that are folders of JavaScript, or jars that carry some. */
class ScriptPluginsTest extends Workspace {
    private static String bolt(int damage) {
        return "export const Bolt = effect('Bolt', { modifiers: [{ attribute: 'Health', subtract: " + damage
                + " }] });";
    }

    private Path frost(String main) {
        return scriptPlugin("plugins/frost", "1.0.0", "", main);
    }

    @Test
    void itsRulesAreItsOwnAndItsExportsAreImported() {
        write("plugins/frost/data/power.csv", "Name,Value\nbolt,7\n");
        write("plugins/frost/power.js", """
                import { importTable } from 'cantrip';
                export const power = importTable('data/power.csv').bolt.Value;""");
        frost("""
                import { power } from './power.js';
                export { power };
                export const strike = (name) => effect(name, { modifiers: [{ attribute: 'Health', subtract: power }] });
                strike('Bolt');""");
        play("import { power, strike } from 'plugin:frost'; console.log(power); strike('Mine');");

        assertThat(logged).containsExactly("7");
        assertThat(damageOf("Bolt")).isEqualTo(7);
        var registry = project.game().registry();
        assertThat(registry.sourceOf(registry.get(Effect.KIND, "Bolt"))).contains("plugin 'frost'");
        assertThat(registry.sourceOf(registry.get(Effect.KIND, "Mine"))).contains("scripts");
        assertThat(project.plugins().list().get(0).provides())
                .containsExactly("export power", "export strike", "effect Bolt");
        assertThat(project.warnings()).isEmpty();
        assertThat(project.typings().text(true))
                .contains("export const power: (typeof import('./plugins/frost/main.js'))['power'];");
        assertThatThrownBy(() -> project.plugins().remove("frost"))
                .hasMessage("Cannot remove the plugin 'frost', which is needed by an import (main.js:4).");
    }

    @Test
    void aJarHasBothClassesAndScriptsInOneSource() {
        Jars.SMITE_2
                .withEntry("main.js", (IMPORTS + Jars.SMITE_EFFECT + "export const side = 'js';").getBytes(UTF_8))
                .write(folder.resolve("plugins/smite.jar"));
        play("import { side } from 'plugin:smite'; console.log(side);");
        assertThat(logged).containsExactly("js");
        assertThat(damageOf("Smite")).isEqualTo(2);
        assertThat(project.plugins().list().get(0).provides())
                .containsExactly("export side", "execution smite", "effect Smite");
    }

    @Test
    void itsScriptsImportItsFeatureAndOthersGetBoth() {
        String main = "import { twice } from 'plugin:maths'; export const four = twice(2);";
        TestJar.compile("""
                public class Maths implements FeatureExtension {
                    public void declare(dev.cantrip.feature.Declarations game) {
                        var number = dev.cantrip.feature.value.Types.NUMBER;
                        game.exports().function("twice", "Doubles it.", "twice(2)").param("n", number).returns(number, (world, n) -> 2 * n);
                    }
                }""")
                .as("maths", "1.0.0")
                .withExtensions("Maths")
                .withEntry("main.js", main.getBytes(UTF_8))
                .write(folder.resolve("plugins/maths.jar"));
        play("import { four, twice } from 'plugin:maths'; console.log(twice(four));");
        assertThat(logged).containsExactly("8");
    }

    @Test
    void aPluginImportsOnlyWhatItDependsOn() {
        scriptPlugin("plugins/zlib", "1.2.0", "", "export const n = 3;");
        scriptPlugin(
                "plugins/app",
                "1.0.0",
                "plugin.dependencies=zlib@>=1 <2, absent?",
                "import { n } from 'plugin:zlib'; console.log(n, await import('plugin:absent').catch(() => 'alone'));");
        scriptPlugin("plugins/zzz", "1.0.0", "", "import { n } from 'plugin:zlib';");
        play("");
        assertThat(logged).containsExactly("[app] 3 alone");
        assertThat(running()).containsExactly("app 1.0.0", "zlib 1.2.0");
        assertThat(project.warnings())
                .singleElement()
                .asString()
                .startsWith("plugins/zzz/main.js:2")
                .endsWith("The plugin 'zlib' is not among this plugin's dependencies: add it to plugin.dependencies.");
    }

    @Test
    void itReadsOnlyItsOwnFiles() {
        Path secret = write("secret.js", "export const key = 1;");
        write("secret.csv", "Name,Value\na,1\n");
        frost(bolt(1));
        play("");
        write("plugins/spy/.hidden.js", "");
        for (String reach : List.of(
                "import '../../secret.js';",
                "import '" + secret + "';",
                "await import('" + secret + "');",
                "import '../frost/main.js';",
                "import './.hidden.js';",
                "import { importTable } from 'cantrip'; importTable('../../secret.csv');")) {
            scriptPlugin("plugins/spy", "1.0.0", "", reach);
            assertThat(messages(project.reload().mistakes()))
                    .singleElement()
                    .asString()
                    .contains("plugins/spy/main.js", "outside the plugin");
        }
        for (String reach : List.of(
                "await new Function(`return import('" + secret + "')`)();",
                "await (0, eval)(`import('./secret.js')`);",
                "await import('data:text/javascript,' + encodeURIComponent(`import '" + secret + "'`));")) {
            scriptPlugin("plugins/spy", "1.0.0", "", reach);
            assertThat(messages(project.reload().mistakes()))
                    .singleElement()
                    .asString()
                    .contains("The plugin 'spy' 1.0.0 did not load");
        }
    }

    @Test
    void anEditReloadsAndABadOneKeepsTheWorkingVersion() throws InterruptedException {
        frost(bolt(1));
        play("");
        frost(bolt(20));
        assertThat(awaitUpdate().rules().changed()).containsExactly("effect 'Bolt'");
        assertThat(damageOf("Bolt")).isEqualTo(20);

        frost(bolt(3) + "\nnonsense();");
        assertThat(messages(awaitUpdate().mistakes()))
                .containsExactly(
                        "plugins/frost/main.js:3:1  The plugin 'frost' 1.0.0 did not load: 'nonsense' is not defined.");
        Update later = edit("effect('Other', {});");
        assertThat(later.ok()).isTrue();
        assertThat(later.warnings()).singleElement().asString().endsWith("The version that worked runs on.");
        assertThat(damageOf("Bolt")).isEqualTo(20);

        try (ReloadUndo before = project.prepareUndo()) {
            frost(bolt(4));
            assertThat(awaitUpdate().warnings()).isEmpty();
            assertThat(damageOf("Bolt")).isEqualTo(4);
            before.undo();
        }
        assertThat(damageOf("Bolt")).isEqualTo(20);
    }

    @Test
    void brokenOnesAreLeftOutWithTheirDependents() {
        scriptPlugin("plugins/a", "1.0.0", "", "console.log('a runs');" + bolt(5));
        scriptPlugin("plugins/b", "1.0.0", "", "effect('B', {");
        scriptPlugin("plugins/c", "1.0.0", "plugin.dependencies=b", "");
        scriptPlugin("plugins/d", "1.0.0", "", "effect('D', { modifiers: [{ attribute: 'Helth', add: 1 }] });");
        scriptPlugin("plugins/e", "1.0.0", "plugin.dependancies=a", "");
        script("plugins/f/main.js", "");
        write("plugins/notes/todo.txt", "no plugin at all");
        play("");

        assertThat(running()).containsExactly("a 1.0.0");
        assertThat(logged).containsExactly("[a] a runs");
        assertThat(project.warnings())
                .satisfiesExactly(
                        e -> assertThat(e).endsWith("Did you mean 'plugin.dependencies'?"),
                        f -> assertThat(f).startsWith("The folder 'f' is not a plugin: it has no plugin.properties"),
                        b -> assertThat(b)
                                .startsWith("plugins/b/main.js:2")
                                .contains("The plugin 'b' 1.0.0 did not load"),
                        c -> assertThat(c).isEqualTo("The plugin 'c' 1.0.0 needs the plugin 'b', which did not start."),
                        d -> assertThat(d).startsWith("plugins/d/main.js:2:41").endsWith("Did you mean 'Health'?"));
        assertThat(Project.check(folder, options)).hasSize(5);
    }

    @Test
    void aPluginsOwnFolderGivesEachMistakeOnce() {
        Path plugin = scriptPlugin("../lone", "1.0.0", "", "effect('Frost', { peroid: 1 });");

        assertThat(Project.check(plugin, options)).hasSize(1);
        assertThatThrownBy(() -> Project.open(plugin, options))
                .isInstanceOfSatisfying(
                        CantripException.class, e -> assertThat(e.mistakes()).hasSize(1));

        scriptPlugin("../lone", "1.0.0", "", "effect('Frost', { duration: 1 });");
        project = Project.open(plugin, options);
        scriptPlugin("../lone", "1.0.0", "", "effect('Frost', { druation: 10 });");
        assertThat(project.reload().mistakes()).hasSize(1);

        // With damaged properties, its working version still runs, and hides no other script's mistake.
        write("../lone/plugin.properties", "");
        Path other = script("../lone/other.js", "effect('Thaw', { stakcs: 1 });");
        assertThatThrownBy(() -> project.load(other))
                .isInstanceOfSatisfying(
                        CantripException.class,
                        e -> assertThat(e.mistakes())
                                .anyMatch(mistake -> mistake.sentence().contains("stakcs")));
    }

    @Test
    void anUpgradeThatBreaksADependentIsRefused() {
        scriptPlugin("plugins/base", "1.0.0", "", "export const n = 1;");
        scriptPlugin("plugins/fan", "1.0.0", "plugin.dependencies=base", "import { n } from 'plugin:base';");
        play("");
        Path next = scriptPlugin("../base", "2.0.0", "", "export const m = 1;");
        assertThatThrownBy(() -> project.plugins().install(next))
                .hasMessageContainingAll("plugins/fan/main.js:2", "has no export 'n'");
        assertThat(running()).containsExactly("base 1.0.0", "fan 1.0.0");
        assertThat(ProjectFiles.list(folder.resolve("plugins"))).hasSize(2);
    }

    @Test
    void ofTwoThatDefineOneNameTheLaterIsLeftOut() {
        Jars.of("a", "1.0.0", "Never").write(folder.resolve("plugins/a.jar"));
        scriptPlugin("plugins/b", "1.0.0", "", "guard('never', () => true);");
        scriptPlugin("plugins/m", "1.0.0", "", bolt(1));
        scriptPlugin("plugins/n", "1.0.0", "", bolt(2));
        Jars.of("z", "1.0.0", "Never").write(folder.resolve("plugins/z.jar"));
        play("");
        assertThat(running()).containsExactly("a 1.0.0", "m 1.0.0");
        assertThat(project.warnings())
                .hasSize(3)
                .contains("The plugin 'n' 1.0.0 is left out: effect 'Bolt' is defined twice: by plugin 'm'"
                        + " (plugins/m/main.js:2) and by plugin 'n' (plugins/n/main.js:2).");

        // One that comes earlier by id still cannot push out a plugin that is running.
        assertThatThrownBy(() -> project.plugins().install(scriptPlugin("../early", "1.0.0", "", bolt(3))))
                .hasMessageStartingWith("The plugin 'early' 1.0.0 is left out: effect 'Bolt' is defined twice");
        assertThat(damageOf("Bolt")).isEqualTo(1);
    }

    @Test
    void severalAreInstalledInAnyOrderOrNoneIs() {
        play("");
        Path fan = Jars.FAN_OF_SMITE_1.write(root.resolve("fan.jar"));
        Path smite = Jars.SMITE_1.write(root.resolve("smite.jar"));
        Path user = scriptPlugin("../user", "1.0.0", "plugin.dependencies=fan", "throw new Error('no');");
        assertThatThrownBy(() -> project.plugins().install(List.of(user, fan, smite)))
                .hasMessageContaining("The plugin 'user' 1.0.0 did not load");
        assertThat(running()).isEmpty();
        assertThat(folder.resolve("plugins")).doesNotExist();

        script("../user/main.js", Jars.SMITE_EFFECT);
        assertThat(project.plugins().install(List.of(user, fan, smite)).plugins())
                .containsExactly("installed fan 1.0.0", "installed smite 1.0.0", "installed user 1.0.0");
        assertThat(damageOf("Smite")).isEqualTo(1);
        assertThat(folder.resolve("plugins/user.jar")).isRegularFile();
    }

    @Test
    void removingAFolderKeepsItsFilesAndCanBeUndone() throws InterruptedException {
        Path frost = frost(bolt(6));
        play("");
        try (ReloadUndo before = project.prepareUndo()) {
            assertThat(project.plugins().remove("frost").rules().removed()).containsExactly("effect 'Bolt'");
            assertThat(frost).doesNotExist();
            assertThat(folder.resolve("plugins/.removed/frost/main.js")).exists();
            before.undo();
        }
        assertThat(ProjectFiles.list(folder.resolve("plugins"))).containsExactly(frost);
        assertThat(damageOf("Bolt")).isEqualTo(6);
        assertNothingToReload();
    }

    @Test
    void anExtraFolderIsWatchedAndABundledOneLoadsWhenImported() throws InterruptedException {
        PackedPlugin.of(scriptPlugin("../lore", "1.0.0", "", "export const word = 'ice';"))
                .write(root.resolve("bundled/lore.jar"), false);
        options = options.withPlugin(scriptPlugin("../frost", "1.0.0", "", bolt(1)));
        play("import { word } from 'plugin:lore'; console.log(word);");
        assertThat(logged).containsExactly("ice");
        script("../frost/main.js", bolt(30));
        assertThat(awaitUpdate().plugins()).containsExactly("replaced frost 1.0.0");
        assertThat(damageOf("Bolt")).isEqualTo(30);
    }

    @Test
    void aPackHasOnlyWhatThePluginNeedsAndTheSameBytesEachTime() throws IOException {
        Path frost = scriptPlugin("../frost", "1.0.0", "", "import { n } from 'dice';" + bolt(1));
        for (String name : List.of(
                ".env", ".git/config.txt", "deploy.pem", "main.test.js", "main.js~", "node_modules/tool/index.js")) {
            write("../frost/" + name, "private");
        }
        Files.createSymbolicLink(frost.resolve("link.js"), write("../elsewhere.js", "private"));
        write(
                "../frost/package.json",
                "{ \"dependencies\": { \"dice\": \"1\" }, \"devDependencies\": { \"tool\": \"1\" } }");
        write("../frost/node_modules/dice/package.json", "{ \"main\": \"index.js\", \"type\": \"module\" }");
        write("../frost/node_modules/dice/index.js", "export const n = 6;");

        assertThat(PackedPlugin.of(frost).contents())
                .containsExactly("main.js", "node_modules/dice/", "package.json", "plugin.properties");
        byte[] first = Files.readAllBytes(PackedPlugin.of(frost).write(root, false));
        Files.setLastModifiedTime(frost.resolve("main.js"), FileTime.fromMillis(0));
        assertThat(PackedPlugin.of(frost).write(root, false)).hasBinaryContent(first);
        assertThatThrownBy(() -> PackedPlugin.of(frost).write(root.resolve("elsewhere.js"), false))
                .hasMessageContaining("is not a version of the plugin 'frost'");

        options = options.withPlugin(root.resolve("frost.jar"));
        play("");
        assertThat(damageOf("Bolt")).isEqualTo(1);
    }

    @Test
    void aFolderAndItsJarHaveOneFingerprintWhateverTheLineEnds() throws IOException {
        Path frost = frost(bolt(1));
        play("");
        Map<String, String> before = project.fingerprints();
        assertThat(before).containsOnlyKeys("main.js", "plugin frost");

        write("plugins/frost/main.js", "\uFEFF" + (IMPORTS + bolt(1)).replace("\n", "\r\n"));
        project.plugins().install(PackedPlugin.of(frost).write(root, false));
        assertThat(project.fingerprints()).isEqualTo(before);

        project.plugins().install(scriptPlugin("../frost", "1.0.0", "", bolt(2)));
        assertThat(project.fingerprints()).isNotEqualTo(before);
    }

    @Test
    void itsDescriptorIsReadAsEditorsSaveIt() throws IOException {
        Path properties = frost("").resolve("plugin.properties");
        String text = "plugin.id = frost \r\n\r\nplugin.version: 1.0.0\r\nplugin.description=Gelée\r\n";
        for (byte[] bytes :
                List.of(("\uFEFF" + text).getBytes(UTF_8), text.getBytes(UTF_16), text.getBytes(ISO_8859_1))) {
            Files.write(properties, bytes);
            assertThat(Offer.read(properties.getParent(), Scope.PROJECT).jar().description())
                    .isEqualTo("Gelée");
        }
    }

    @Test
    void itsTestsRunInItsProjectOrOnTheirOwn() {
        String test = "import { Bolt } from './main.js'; test('named', () => expect(Bolt.name).toBe('Bolt'));";
        script("main.js", GOBLIN);
        frost(bolt(1));
        script("plugins/frost/main.test.js", test);
        scriptPlugin("../alone", "1.0.0", "", GOBLIN + bolt(1));
        script("../alone/main.test.js", test);
        try (TestRunner runner = TestRunner.of(List.of(root), options)) {
            assertThat(runner.run(result -> {})).extracting(TestResult::failure).containsExactly(null, null);
        }
    }

    @Test
    void thePromptHasItsExportsAndFollowsThem() {
        String line = "console.log(power, strength, (await import('plugin:frost')).power)";
        frost("export const power = 7;");
        play("");
        project.session().importNames("plugin:frost", "", Map.of("strength", "power"));
        project.session().eval(line);
        frost("export const power = 8;");
        project.reload();
        project.session().eval(line);
        assertThat(logged).containsExactly("7 7 7", "8 8 8");
    }
}

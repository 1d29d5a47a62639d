package dev.cantrip.runtime;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Effects;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.runtime.loading.ProjectCopies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Settings and the data folder, from Java and from scripts. */
class PluginSettingsTest extends Workspace {
    private static final TestJar CLASSES = TestJar.compile("""
            public class Sting implements CalculationExtension {
                final Settings settings = PluginContext.of(Sting.class).settings();
                final double damage = settings.number("damage", 3, 0, 10, "What a sting takes.");
                final int times = settings.integer("times", 1, 1, 5, "");
                final String mood = settings.choice("mood", "calm", java.util.List.of("calm", "angry", "cursed"), "");
                final boolean loud = settings.flag("loud", false, "");
                final java.util.List<String> spares = settings.texts("spares", java.util.List.of(), "");
                public Sting() {
                    Witness.saw(this, "started");
                    if (mood.equals("cursed")) throw new IllegalStateException("no curses");
                }
                public String name() { return "sting"; }
                public double calculate(Inputs in) { return -damage * times; }
            }""", """
            public class Late implements CalculationExtension {
                public String name() { return "sting"; }
                public double calculate(Inputs in) { return PluginContext.of(Late.class).settings().number("x", 0, 0, 1, ""); }
            }""", """
            public class Diary implements RegistryExtension {
                public void register(Source rules) {
                    try {
                        java.nio.file.Files.writeString(PluginContext.of(Diary.class).dataFolder().resolve("starts"), "x",
                            java.nio.file.StandardOpenOption.CREATE, java.nio.file.StandardOpenOption.APPEND);
                        Witness.saw(this, java.nio.file.Files.readString(PluginContext.of(Diary.class).dataFolder().resolve("starts")));
                    } catch (java.io.IOException e) { throw new IllegalStateException(e); }
                }
            }""");

    private static final String RULES = """
            effect('Sting', { modifiers: [{ attribute: 'Health', add: 'sting' }] });
            effect('Rash', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: 'sting' }] });
            """;

    private Path install(String extension, String version) {
        return CLASSES.withExtensions(extension).as("wasp", version).write(folder.resolve("plugins/wasp.jar"));
    }

    private Path set(String json) {
        return write("plugins/wasp.settings.json", json);
    }

    private void scriptPlugin(String text) {
        write("plugins/wasp/plugin.properties", "plugin.id=wasp\nplugin.version=1.0.0\n");
        write(
                "plugins/wasp/main.js",
                "import { calculation, on, pluginData, pluginSettings } from 'cantrip';\n" + text);
    }

    @Test
    void aSavedFileTakesEffectAndCanBeUndoneOrDeleted() throws Exception {
        install("Sting", "1.0.0");
        play(RULES);
        Effects.of(goblin()).apply("Rash");
        assertThat(damageOf("Sting")).isEqualTo(3);

        try (ReloadUndo undo = project.prepareUndo()) {
            set("// Tuned.\n{ \"damage\": 4, \"times\": 2, }");
            assertThat(awaitUpdate().plugins()).containsExactly("changed the settings of wasp 1.0.0");
            assertThat(goblin().get("Armor")).isEqualTo(-8);
            undo.undo();
        }
        assertThat(damageOf("Sting")).isEqualTo(3);

        assertThat(project.reload().ok()).isTrue();
        assertThat(damageOf("Sting")).isEqualTo(8);
        Files.delete(set(""));
        assertThat(awaitUpdate().ok()).isTrue();
        assertThat(goblin().get("Armor")).isEqualTo(-3);
        assertThat(Witness.loadersAlive(1)).isEqualTo(1);
    }

    @Test
    void eachMistakeHasItsPlaceAndTheWorkingValuesStay() {
        install("Sting", "1.0.0");
        set("{ \"damage\": 7 }");
        play(RULES);

        Map<String, String> mistakes = Map.ofEntries(
                Map.entry(
                        "{\n \"damge\": 1 }", ":2:2  The plugin 'wasp' has no setting 'damge'. Did you mean 'damage'?"),
                Map.entry("{\"damage\": 11}", ":1:2  The setting 'damage' must be a number from 0 to 10, not 11."),
                Map.entry("{\"damage\": \"1\"}", "must be a number from 0 to 10, not the text '1'."),
                Map.entry("{\"damage\": null}", "not null."),
                Map.entry("{\"damage\": 1e999}", "not Infinity."),
                Map.entry("{\"times\": 1.5}", "must be a whole number from 1 to 5, not 1.5."),
                Map.entry("{\"mood\": \"angy\"}", "not 'angy'. Did you mean 'angry'?"),
                Map.entry("{\"loud\": {}}", "must be true or false, not an object."),
                Map.entry("{\"spares\": [\"a\", 1]}", "must be a list of texts, not ['a', 1]."),
                Map.entry("{\"damage\": 1\n\"times\": 1}", ":2  This is not valid JSON: a comma is missing."),
                Map.entry("{\"damage\": 1, \"damage\": 2}", "the field 'damage' appears twice."),
                Map.entry("damage=1", ":1  The file must hold a JSON object, as in { \"name\": 1 }."),
                Map.entry("{} {}", "There is more text after the end of the object."),
                Map.entry(" ".repeat(1 << 20) + "{}", "larger than the limit of 1 MB."));
        mistakes.forEach((json, ending) -> {
            set(json);
            assertThat(messages(project.reload().mistakes()))
                    .singleElement()
                    .asString()
                    .startsWith("plugins/wasp.settings.json")
                    .endsWith(ending);
            assertThat(damageOf("Sting")).isEqualTo(7);
        });

        set("{\"mood\": \"cursed\"}");
        for (int i = 0; i < 2; i++) {
            assertThat(messages(project.reload().mistakes()).get(0)).contains("no curses");
            assertThat(damageOf("Sting")).isEqualTo(7);
        }
    }

    @Test
    void aBadFileKeepsAProjectFromOpeningUntilItIsMended() {
        install("Sting", "1.0.0");
        set("{ \"damage\": -1, \"lod\": true }");
        script("main.js", GOBLIN + RULES);
        assertThat(Project.check(folder, options)).hasSize(2);
        assertThatThrownBy(() -> Project.open(folder, options)).hasMessageContaining("not -1");

        project = Project.openForRepair(folder, options);
        set("{ \"damage\": 1 }");
        assertThat(project.reload().ok()).isTrue();
        project.runScene();
        assertThat(damageOf("Sting")).isEqualTo(1);
    }

    @Test
    void onlyValuesCountInFingerprintsAndRestarts() throws IOException {
        install("Sting", "1.0.0");
        play(RULES);
        Map<String, String> byDefault = project.fingerprints();

        set("{ \"damage\": 3 }");
        assertThat(project.fingerprints()).isEqualTo(byDefault);
        set("{ \"damage\": 4, \"loud\": true }");
        Map<String, String> tuned = project.fingerprints();
        assertThat(tuned.keySet())
                .filteredOn(name -> !tuned.get(name).equals(byDefault.get(name)))
                .containsExactly("settings of wasp");

        Witness.reset();
        Files.writeString(set(""), "{\r\n\"loud\": true,\r\n\"damage\": 4.0\r\n}\r\n", UTF_16);
        assertThat(project.fingerprints()).isEqualTo(tuned);
        assertThat(Witness.events()).isEmpty();
        assertThat(project.plugins().list().get(0).provides())
                .contains("setting damage = 4 (a number from 0 to 10; by default 3): What a sting takes.");
    }

    @Test
    void aMisnamedFileAndALateDeclarationArePointedOut() {
        install("Late", "1.0.0");
        write("plugins/Wasp.json", "{}");
        play(RULES);

        assertThat(project.warnings())
                .containsExactly("No plugin reads 'plugins/Wasp.json'. Did you mean to call it 'wasp.settings.json'?");
        assertThatThrownBy(() -> damageOf("Sting")).hasMessageContaining("declares the setting 'x' too late");
    }

    @Test
    void aScriptDeclaresSettingsAndPrintsUnderItsId() {
        scriptPlugin("""
                const { damage, spares } = pluginSettings({
                  damage: { default: 3, min: 0, integer: true },
                  spares: { default: ['bee'], choices: ['bee', 'ant'] },
                });
                console.log(`spares\\n${spares}`);
                calculation('sting', () => -damage);
                """);
        play(RULES + "console.log('mine');");
        assertThat(logged).containsExactly("[wasp] spares\n[wasp] bee", "mine");

        set("{ \"damage\": 6 }");
        assertThat(project.reload().ok()).isTrue();
        set("{ \"damage\": -6, \"spares\": [\"cat\"] }");
        assertThat(messages(project.reload().mistakes()))
                .containsExactly(
                        "plugins/wasp.settings.json:1:3  The setting 'damage' must be a whole number of at least 0, not -6.",
                        "plugins/wasp.settings.json:1:17  The setting 'spares' must be a list of any of 'bee', 'ant', not ['cat'].");
        assertThat(damageOf("Sting")).isEqualTo(6);
    }

    @Test
    void aScriptsBadDeclarationIsItsOwnMistake() {
        script("main.js", GOBLIN);
        Map.of(
                        "{ a: 3 }", "must be an object such as { default: 1 }",
                        "{ a: { default: 3, mx: 1 } }", "Did you mean 'max'?",
                        "{ a: { default: 3, max: 1 } }", "The default of the setting 'a' must be a number of at most 1",
                        "{ a: { default: 'x', min: 1 } }", "cannot have 'min'")
                .forEach((declaration, words) -> {
                    scriptPlugin("pluginSettings(" + declaration + ");");
                    assertThat(messages(Project.check(folder, options)).get(0))
                            .contains("plugins/wasp/main.js:2", words);
                });

        write("main.js", "import { pluginData } from 'cantrip'; pluginData();");
        assertThat(messages(Project.check(folder, options)))
                .anyMatch(each -> each.endsWith("only at the top level of a plugin's module."));
    }

    @Test
    void theDataFolderOutlastsUpgradesAndOnlyTheRealGameWritesToIt() throws Exception {
        install("Diary", "1.0.0");
        script("main.js", GOBLIN);
        assertThat(Project.check(folder, options)).isEmpty();
        assertThat(folder.resolve("plugin-data")).doesNotExist();

        play("");
        install("Diary", "2.0.0");
        project.reload();
        assertNothingToReload();
        try (var copies = new ProjectCopies(folder, options, (level, text) -> {})) {
            copies.open().closer().run();
        }
        project.plugins().remove("wasp");

        assertThat(Witness.events()).containsExactly("x", "x", "xx", "xxx");
        assertThat(folder.resolve("plugin-data/wasp/starts")).hasContent("xx");
    }

    @Test
    void aScriptKeepsOnlyAFewSmallTexts() throws IOException {
        scriptPlugin("""
                const data = pluginData();
                console.log(data.read('old.txt'), data.read('none.txt'));
                calculation('sting', () => data.read('old.txt').length);
                const attempt = (work) => { try { work(); } catch (e) { console.log(e.message); } };
                attempt(() => data.write('early.txt', ''));
                on('attribute', () => {
                  data.delete('old.txt');
                  data.write('new.json', '["é"]');
                  for (const name of ['../up.txt', 'a/b.txt', 'run.js', 'nul.txt']) attempt(() => data.write(name, ''));
                  attempt(() => data.write('big.txt', 'é'.repeat(2 ** 19 + 1)));
                  attempt(() => data.write('one-more.txt', ''));
                });
                """);
        Path data = write("plugin-data/wasp/old.txt", "kept").resolveSibling("");
        for (int i = 1; i < 100; i++) {
            Files.createFile(data.resolve(i + ".txt"));
        }
        play(RULES);
        goblin().setBase("Health", 1);

        assertThat(logged.get(0)).isEqualTo("[wasp] kept undefined");
        assertThat(data.resolve("early.txt")).doesNotExist();
        assertThat(Files.readString(data.resolve("new.json"))).isEqualTo("[\"é\"]");
        assertThat(logged.subList(2, 6)).allMatch(line -> line.contains("cannot name a data file"));
        assertThat(logged.subList(6, logged.size()))
                .isEqualTo(List.of(
                        "[wasp] The data file 'big.txt' is larger than the limit of 1 MB.",
                        "[wasp] The data folder is full: the limit is 100 files."));
        assertThatThrownBy(() -> damageOf("Sting")).hasMessageContaining("cannot use the data folder");
    }
}

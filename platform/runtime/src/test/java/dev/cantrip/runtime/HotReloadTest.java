package dev.cantrip.runtime;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effects;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HotReloadTest extends Workspace {
    private static String burn(int damage) {
        return "effect('Burn', { duration: 4, period: 1, stacking: {}, modifiers: [{ attribute: 'Health', subtract: "
                + damage + " }] });\n";
    }

    private static String fortify(String armor) {
        return "effect('Fortify', { duration: 9, modifiers: [{ attribute: 'Armor', add: () => " + armor + " }] });\n";
    }

    @Test
    void anEditInMidFightKeepsEntitiesStacksAndTimers() {
        play(burn(3) + fortify("10"));
        Entity goblin = goblin();
        Effects.of(goblin).apply("Fortify");
        Effects.of(goblin).apply("Burn");
        ActiveEffect burning = Effects.of(goblin).apply("Burn").active().orElseThrow();
        project.game().world().advance(1.5);

        Update update = edit(burn(10) + fortify("25"));

        assertThat(update.rules().changed()).containsExactly("effect 'Burn'", "effect 'Fortify'");
        assertThat(goblin.get("Armor")).isEqualTo(25);
        assertThat(burning.stacks()).isEqualTo(2);
        assertThat(burning.remaining()).isEqualTo(2.5);
        project.game().world().advance(0.5);
        assertThat(goblin.get("Health")).isEqualTo(100 - 2 * 3 - 2 * 10);
    }

    @Test
    void itSaysWhatChangedAndWhatHadToEnd() {
        play(burn(3) + fortify("10"));
        Effects.of(goblin()).apply("Fortify");
        Reload rules = edit("effect('New', {}); retired({ effect: ['Fortify'] });\n" + burn(3))
                .rules();
        assertThat(rules.added()).containsExactly("effect 'New'");
        assertThat(rules.changed()).isEmpty();
        assertThat(rules.removed()).containsExactly("effect 'Fortify'");
        assertThat(rules.ended()).containsExactly("effect 'Fortify' on goblin");
        assertThat(goblin().get("Armor")).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "effect('Fortify', { duration: });",
                "throw new Error('not yet');",
                "import './missing.js';",
                "effect('Fortify', { executions: ['absent'] });",
                "requirePlugin('absent');",
                "effect('Fortify', { duration: 9, modifiers: [{ attribute: 'Armor', add: () => NaN }] });"
            })
    void aBrokenEditReportsItsLineAndTheOldRulesRunOn(String line) {
        play(burn(3) + fortify("10"));
        Effects.of(goblin()).apply("Fortify");
        Effects.of(goblin()).apply("Burn");
        String hash = project.game().world().hash();

        Update update = edit(burn(50) + line);

        assertThat(messages(update.mistakes())).singleElement().asString().startsWith("main.js:5");
        assertThat(update.rules()).isEqualTo(Reload.NOTHING);
        assertThat(project.game().world().hash()).isEqualTo(hash);
        project.game().world().advance(1);
        assertThat(goblin().get("Health")).isEqualTo(97);
        assertThat(Effects.of(goblin()).apply("Fortify").ok()).isTrue();
        assertThat(goblin().get("Armor")).isEqualTo(20);
    }

    @Test
    void listenersAreReplacedAndTheSceneDoesNotRunAgain() {
        play("on('attribute', () => console.log('old'));");
        edit("on('attribute', () => console.log('new'));");
        goblin().setBase("Health", 1);
        assertThat(logged).containsExactly("new");
        assertThat(project.game().world().entities()).hasSize(1);
    }

    @Test
    void thePromptsVariablesAndDefinitionsSurvive() {
        play("calculation('power', () => 1);");
        project.session().eval("var mine = goblin");
        project.session().eval("effect('Poke', { modifiers: [{ attribute: 'Health', subtract: 'power' }] })");
        assertThat(edit("calculation('power', () => 8);").ok()).isTrue();
        assertThat(project.session().eval("mine.apply(Poke); mine.Health").text())
                .isEqualTo("92");
    }

    @Test
    void pollFollowsAnImportThatIsSavedByRename() throws IOException, InterruptedException {
        Path rules = script("rules/burn.js", burn(3));
        play("import './rules/burn.js';");
        assertNothingToReload();
        for (int damage : new int[] {4, 5}) {
            Files.move(script("rules/burn.js.tmp", burn(damage)), rules, REPLACE_EXISTING);
            Update update = awaitUpdate();
            assertThat(update.files()).containsExactly(rules);
            assertThat(update.rules().changed()).containsExactly("effect 'Burn'");
        }
        assertNothingToReload();
    }

    @Test
    void aFailedReloadIsReportedOnceAndWatchesWhatItLookedFor() throws InterruptedException {
        play("");
        script("main.js", GOBLIN + "import './later.js';");
        assertThat(awaitUpdate().ok()).isFalse();
        assertNothingToReload();
        script("later.js", burn(1));
        assertThat(awaitUpdate().rules().added()).containsExactly("effect 'Burn'");
    }

    @Test
    void aSleepingThreadIsWoken() throws InterruptedException {
        play("");
        Semaphore wakes = new Semaphore(0);
        project.watch(wakes::release);
        script("main.js", GOBLIN + burn(1));
        wakes.acquire();
        assertThat(project.poll().orElseThrow().rules().added()).containsExactly("effect 'Burn'");
    }

    @Test
    void aReplacedJarIsReloadedWithoutTheScripts() throws InterruptedException {
        Path jar = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        play(Jars.SMITE_EFFECT + "console.log('top level');");
        Jars.SMITE_2.write(jar);
        Update update = awaitUpdate();
        assertThat(update.plugins()).containsExactly("upgraded smite 1.0.0 → 2.0.0");
        assertThat(update.rules().changed()).containsExactly("execution 'smite'");
        assertThat(damageOf("Smite")).isEqualTo(2);
        assertThat(logged).containsExactly("top level");
    }

    @Test
    void anExtraJarIsWatchedAndOutlivesACleanBuild() throws IOException, InterruptedException {
        Path jar = Jars.SMITE_1.write(root.resolve("target/smite.jar"));
        options = options.withPlugin(jar);
        play(Jars.SMITE_EFFECT);
        Files.delete(jar);
        assertThat(project.reload().ok()).isTrue();
        assertThat(damageOf("Smite")).isEqualTo(1);
        Jars.SMITE_2.write(jar);
        assertThat(awaitUpdate().ok()).isTrue();
        assertThat(damageOf("Smite")).isEqualTo(2);
    }

    @Test
    void savingAScriptRestartsNoPlugin() {
        Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        play(Jars.SMITE_EFFECT);
        assertThat(edit(Jars.SMITE_EFFECT + burn(1)).plugins()).isEmpty();
        assertThat(Witness.events()).containsExactly("Smite1");
    }

    @Test
    void aGoodJarWaitsForABrokenScriptThatWasSavedWithIt() {
        Path jar = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        play(Jars.SMITE_EFFECT);
        Jars.SMITE_2.write(jar);
        assertThat(edit("effect('Smite', { executions: ['smiet'] });").ok()).isFalse();
        assertThat(damageOf("Smite")).isEqualTo(1);
        assertThat(edit(Jars.SMITE_EFFECT).plugins()).containsExactly("upgraded smite 1.0.0 → 2.0.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"is not a jar", "no licence", "needs the plugin 'smite' ^1.0.0, not 2.0.0"})
    void aBadJarFailsOneReloadAndThenOnlyWarnsWhileTheWorkingVersionRuns(String fault) {
        Path jar = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        Jars.FAN_OF_SMITE_1.write(folder.resolve("plugins/fan.jar"));
        play(Jars.SMITE_EFFECT);
        switch (fault) {
            case "is not a jar" -> write("plugins/smite.jar", "PK");
            case "no licence" ->
                Jars.SMITE_THAT_CANNOT_START.as("smite", "1.1.0").write(jar);
            default -> Jars.SMITE_2.write(jar);
        }
        assertThat(messages(project.reload().mistakes()))
                .singleElement()
                .asString()
                .contains(fault);

        Update later = edit(Jars.SMITE_EFFECT + burn(1));

        assertThat(later.rules().added()).containsExactly("effect 'Burn'");
        assertThat(later.plugins()).isEmpty();
        assertThat(later.warnings()).singleElement().asString().contains(fault);
        assertThat(damageOf("Smite")).isEqualTo(1);
    }

    @Test
    void aPluginAndItsDependentCanBeUpgradedTogether() {
        Path smite = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        Path fan = Jars.FAN_OF_SMITE_1.write(folder.resolve("plugins/fan.jar"));
        play("");
        Jars.SMITE_2.write(smite);
        Jars.FAN_OF_SMITE_1
                .as("fan", "2.0.0")
                .with("Plugin-Dependencies", "smite@^2.0.0")
                .write(fan);
        assertThat(project.reload().plugins())
                .containsExactly("upgraded fan 1.0.0 → 2.0.0", "upgraded smite 1.0.0 → 2.0.0");
    }

    @Test
    void aSecondFileOfOneIdWaitsForTheFirstToGo() throws IOException {
        Path old = Jars.SMITE_1.write(folder.resolve("plugins/smite-old.jar"));
        play(Jars.SMITE_EFFECT);
        Jars.SMITE_2.write(folder.resolve("plugins/smite-new.jar"));
        assertThat(messages(project.reload().mistakes()))
                .containsExactly("'smite-old.jar' and 'smite-new.jar' are both the plugin 'smite': delete one.");
        assertThat(damageOf("Smite")).isEqualTo(1);
        Files.delete(old);
        assertThat(project.reload().ok()).isTrue();
        assertThat(damageOf("Smite")).isEqualTo(2);
    }
}

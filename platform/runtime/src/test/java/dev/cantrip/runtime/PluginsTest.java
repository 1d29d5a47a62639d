package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cantrip.effect.Effects;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.runtime.PluginInfo.Scope;
import dev.cantrip.runtime.files.ProjectFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A plugin's whole life in a running project. */
class PluginsTest extends Workspace {
    private static final String POWER = "calculation('power', () => 5);\n";

    private Update install(TestJar jar) {
        return project.plugins().install(jar.write(root.resolve("download.jar")));
    }

    private List<String> installedFiles() {
        return ProjectFiles.list(folder.resolve("plugins")).stream()
                .map(ProjectFiles::nameOf)
                .toList();
    }

    @Test
    void installUpgradeAndRemoveAreLiveAndKept() throws InterruptedException {
        play("");
        assertThat(install(Jars.SMITE_1).plugins()).containsExactly("installed smite 1.0.0");
        assertThat(install(Jars.SMITE_1).plugins()).containsExactly("kept smite 1.0.0, which was installed already");
        edit(Jars.SMITE_EFFECT);
        assertThat(damageOf("Smite")).isEqualTo(1);
        assertThat(install(Jars.SMITE_2).plugins()).containsExactly("upgraded smite 1.0.0 → 2.0.0");
        assertThat(damageOf("Smite")).isEqualTo(2);
        assertThat(installedFiles()).containsExactly("smite.jar");
        assertNothingToReload();

        project.close();
        play("");
        assertThat(running()).containsExactly("smite 2.0.0");
        Update removal = project.plugins().remove("smite");
        assertThat(removal.plugins()).containsExactly("removed smite 2.0.0");
        assertThat(removal.rules().removed()).containsExactly("execution 'smite'");
        assertThat(installedFiles()).isEmpty();
        assertThat(Witness.loadersAlive(0)).isZero();
        assertThat(install(Jars.SMITE_1).plugins()).containsExactly("installed smite 1.0.0");
    }

    @Test
    void anUpgradeReplacesTheOldFileWhateverItsName() {
        Jars.SMITE_2.write(folder.resolve("plugins/smite-2.0.0.jar"));
        play("");
        assertThat(install(Jars.SMITE_1).plugins()).containsExactly("downgraded smite 2.0.0 → 1.0.0");
        assertThat(installedFiles()).containsExactly("smite.jar");
        assertThat(project.reload().plugins()).isEmpty();
    }

    @Test
    void aFailedUpgradeLeavesTheWorkingVersionAndItsFile() throws IOException {
        Path jar = Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        Jars.FAN_OF_SMITE_1.write(folder.resolve("plugins/fan.jar"));
        byte[] working = Files.readAllBytes(jar);
        play(Jars.SMITE_EFFECT);

        assertThatThrownBy(() -> project.plugins().install(write("../bad.jar", "PK")))
                .hasMessageStartingWith("'bad.jar' is not a jar");
        assertThatThrownBy(() -> install(Jars.SMITE_THAT_CANNOT_START.as("smite", "1.1.0")))
                .hasMessageStartingWith(
                        "The plugin 'smite' 1.1.0 failed in start(): IllegalStateException: no licence");
        assertThatThrownBy(() -> install(Jars.SMITE_2))
                .hasMessage("The plugin 'fan' 1.0.0 needs the plugin 'smite' ^1.0.0, not 2.0.0.");
        assertThatThrownBy(() -> install(Jars.of("smite", "1.2.0", "Echo")))
                .hasMessageContaining("effect 'Smite' names an unknown execution 'smite'");

        assertThat(running()).containsExactly("fan 1.0.0", "smite 1.0.0");
        assertThat(damageOf("Smite")).isEqualTo(1);
        assertThat(jar).hasBinaryContent(working);
        assertThat(installedFiles()).containsExactly("fan.jar", "smite.jar");
        assertThat(Witness.loadersAlive(1)).isOne();
    }

    @Test
    void aFailedFirstInstallLeavesNoFolder() {
        play("guard('never', () => false);");
        assertThatThrownBy(() -> install(Jars.of("clash", "1.0.0", "Never")))
                .hasMessageContainingAll("guard 'never' is defined twice", "main.js:4", "clash.jar");
        assertThat(folder.resolve("plugins")).doesNotExist();
    }

    @Test
    void undoingAnInstallKeepsAJarThatWasOnlyWaitingForIt() {
        Path fan = Jars.FAN_OF_SMITE_1.write(folder.resolve("plugins/fan.jar"));
        play("");
        try (ReloadUndo before = project.prepareUndo()) {
            install(Jars.SMITE_1);
            assertThat(project.plugins().list()).hasSize(2);
            before.undo();
        }
        assertThat(project.plugins().list()).isEmpty();
        assertThat(folder.resolve("plugins/smite.jar")).doesNotExist();
        assertThat(fan).exists();
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamedAndNothingStarts() {
        write("plugins", "a file in the folder's place");
        play("");
        assertThatThrownBy(() -> install(Jars.SMITE_1)).hasMessageEndingWith("plugins' is not a folder.");
        assertThat(Witness.events()).isEmpty();
    }

    @Test
    void anotherPluginsFileIsNeverOverwritten() {
        Jars.of("other", "1.0.0", "Never").write(folder.resolve("plugins/smite.jar"));
        play("");
        assertThatThrownBy(() -> install(Jars.SMITE_1)).hasMessageContaining("holds the plugin 'other'");
    }

    @Test
    void aPluginThatReplacesARuleWhichTheGameLacksIsNotInstalled() {
        play("calculation('powers', () => 5);");
        assertThatThrownBy(() -> install(Jars.of("buff", "1.0.0", "Power")))
                .hasMessageContainingAll("buff.jar", "'power' is meant to replace a rule", "Did you mean 'powers'?");
        assertThat(running()).isEmpty();
    }

    @Test
    void aPluginReplacesARuleUnderALastingEffectAndGivesItBack() {
        play(POWER + "effect('Ward', { duration: 9, modifiers: [{ attribute: 'Armor', add: 'power' }] });");
        Effects.of(goblin()).apply("Ward");
        assertThat(install(Jars.of("buff", "1.0.0", "Power")).rules().changed()).containsExactly("calculation 'power'");
        assertThat(goblin().get("Armor")).isEqualTo(40);
        assertThat(project.plugins().list().get(0).provides())
                .containsExactly("calculation power (replaces the game's)");
        assertThatThrownBy(() -> install(Jars.of("rival", "1.0.0", "Power"))).hasMessageContaining("is replaced twice");
        project.plugins().remove("buff");
        assertThat(goblin().get("Armor")).isEqualTo(5);
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    @Test
    void aPluginsEffectsTagsAndListenersUseTheScriptsRulesAndLeaveWithIt() {
        play(POWER);
        install(Jars.of("curses", "1.0.0", "Curses"));
        Effects.of(goblin()).apply("Curse");
        assertThat(goblin().get("Armor")).isEqualTo(-5);
        assertThat(Witness.events()).contains("heard a tag");
        project.game().allowStateLoss(true);
        assertThat(project.plugins().remove("curses").rules().ended()).contains("effect 'Curse' on goblin");
        assertThat(goblin().get("Armor")).isZero();
        assertThat(Witness.loadersAlive(0)).isZero();
    }

    @Test
    void anExtensionCanAskForSnapshots() {
        Jars.of("echo", "1.0.0", "Echo").write(folder.resolve("plugins/echo.jar"));
        play("effect('Echo', { duration: 9, modifiers: [{ attribute: 'Armor', add: 'echo' }] });");
        Effects.of(goblin()).apply("Echo");
        goblin().setBase("Health", 1);
        assertThat(goblin().get("Armor")).isEqualTo(100);
    }

    @Test
    void anErrorInAPluginsRuleFailsThatOneCall() {
        Jars.of("smite", "1.0.0", "Crash").write(folder.resolve("plugins/smite.jar"));
        play(Jars.SMITE_EFFECT);
        assertThatThrownBy(() -> damageOf("Smite"))
                .hasMessageContainingAll("Crash.java:4", "execution 'smite'", "NoClassDefFoundError");
        install(Jars.SMITE_1);
        assertThat(damageOf("Smite")).isEqualTo(1);
    }

    @Test
    void removalIsRefusedWithEverythingThatNeedsThePlugin() {
        Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        play(Jars.SMITE_EFFECT + "effect('Twice', { executions: ['smite', 'smite'] });\n");
        assertThatThrownBy(() -> project.plugins().remove("smite"))
                .hasMessage("Cannot remove the plugin 'smite', which is needed by effect 'Smite' (main.js:4),"
                        + " effect 'Twice' (main.js:5).");

        install(Jars.FAN_OF_SMITE_1);
        edit(Jars.SMITE_EFFECT + "requirePlugin('smite');");
        assertThatThrownBy(() -> project.plugins().remove("smite"))
                .hasMessage("Cannot remove the plugin 'smite', which is needed by effect 'Smite' (main.js:4),"
                        + " plugin 'fan', requirePlugin (main.js:5).");
        assertThatThrownBy(() -> project.plugins().remove("smiet"))
                .hasMessage("The plugin 'smiet' is not installed. Did you mean 'smite'?");
        assertThat(installedFiles()).containsExactly("fan.jar", "smite.jar");
        assertThat(damageOf("Smite")).isEqualTo(1);
    }

    @Test
    void badJarsAreLeftOutAtTheStartAndCanBeMendedOrRemoved() {
        write("plugins/broken.jar", "not a jar");
        Jars.FAN_OF_SMITE_1.write(folder.resolve("plugins/fan.jar"));
        Jars.of("good", "1.0.0", "Echo").write(folder.resolve("plugins/good.jar"));
        play("");
        assertThat(running()).containsExactly("good 1.0.0");
        assertThat(project.warnings()).hasSize(2);
        assertThat(install(Jars.SMITE_1).plugins()).containsExactly("installed fan 1.0.0", "installed smite 1.0.0");
        assertThat(project.plugins().remove("broken.jar").plugins()).containsExactly("removed broken.jar");
        assertThat(project.warnings()).isEmpty();
        assertThat(installedFiles()).containsExactly("fan.jar", "good.jar", "smite.jar");
    }

    @Test
    void aJarThatWentBadBlocksNoOtherChangeAndIsMendedByAnInstall() {
        Jars.SMITE_1.write(folder.resolve("plugins/smite-1.jar"));
        play(Jars.SMITE_EFFECT);
        write("plugins/smite-1.jar", "PK");
        assertThat(project.reload().ok()).isFalse();
        assertThatThrownBy(() -> project.plugins().remove("smite")).hasMessageStartingWith("Cannot remove");
        assertThat(install(Jars.of("good", "1.0.0", "Echo")).warnings())
                .singleElement()
                .asString()
                .endsWith("The version that worked runs on.");
        assertThat(install(Jars.SMITE_2).warnings()).isEmpty();
        assertThat(installedFiles()).containsExactly("good.jar", "smite.jar");
    }

    @Test
    void aProjectThatFailsForWantOfABadJarNamesTheJarFirst() {
        write("plugins/smite.jar", "not a jar");
        assertThatThrownBy(() -> play(Jars.SMITE_EFFECT)).hasMessageStartingWith("'smite.jar' is not a jar");
    }

    @Test
    void anExtraJarMustBeGoodAndComesBeforeTheProjectsOwn() {
        Jars.SMITE_1.write(folder.resolve("plugins/smite.jar"));
        options = options.withPlugin(Jars.SMITE_2.write(root.resolve("new.jar")));
        play(Jars.SMITE_EFFECT);
        assertThat(damageOf("Smite")).isEqualTo(2);
        assertThatThrownBy(() -> Project.openForRepair(folder, options.withPlugin(root.resolve("absent.jar"))))
                .hasMessageEndingWith("absent.jar' does not exist.");
        project.plugins().remove("smite");
        assertThat(damageOf("Smite")).isEqualTo(1);
    }

    @Test
    void aProjectCanBeGivenThePluginThatItCannotLoadWithout() {
        script("main.js", GOBLIN + "requirePlugin('smite', '^2.0.0');" + Jars.SMITE_EFFECT);
        project = Project.openForRepair(folder, options);
        install(Jars.SMITE_1);
        assertThat(messages(project.mistakes()))
                .singleElement()
                .asString()
                .endsWith("The plugin 'smite' must be ^2.0.0, not 1.0.0.");
        install(Jars.SMITE_2);
        assertThat(project.mistakes()).isEmpty();
        project.runScene();
        assertThat(damageOf("Smite")).isEqualTo(2);
    }

    @Test
    void aReadOnlyProjectsFolderIsNeverTouched() {
        Jars.of("own", "1.0.0", "Never").write(folder.resolve("plugins/own.jar"));
        options = options.withReadOnly(true);
        play("");
        install(Jars.SMITE_1);
        project.plugins().remove("own");
        project.reload();
        assertThat(project.plugins().list())
                .extracting(PluginInfo::id, PluginInfo::scope)
                .containsExactly(tuple("smite", Scope.SESSION));
        assertThat(installedFiles()).containsExactly("own.jar");
    }

    @Test
    void aBundledPluginLoadsWhenAScriptAPluginOrThePromptNeedsIt() {
        Jars.SMITE_1.write(root.resolve("bundled/smite.jar"));
        play("");
        assertThat(running()).isEmpty();
        assertThat(project.plugins().bundled().get(0).provides()).containsExactly("execution smite");
        assertThat(edit("requirePlugin('smite', '>=1.0.0');").plugins()).containsExactly("loaded smite 1.0.0");
        assertThat(edit("").plugins()).containsExactly("removed smite 1.0.0");

        assertThat(install(Jars.FAN_OF_SMITE_1).plugins()).containsExactly("installed fan 1.0.0", "loaded smite 1.0.0");
        project.plugins().remove("fan");
        assertThat(running()).isEmpty();

        assertThatThrownBy(() -> project.session().eval("requirePlugin('smit')"))
                .hasMessageContaining("Did you mean 'smite'?");
        project.session().eval("requirePlugin('smite');" + Jars.SMITE_EFFECT);
        project.reload();
        assertThat(damageOf("Smite")).isEqualTo(1);
        assertThat(installedFiles()).isEmpty();
    }

    @Test
    void aBundledPluginIsInstalledByIdAndStandsInWhenTheProjectsCopyGoes() {
        Jars.SMITE_1.write(root.resolve("bundled/smite.jar"));
        play("requirePlugin('smite');" + Jars.SMITE_EFFECT);
        assertThatThrownBy(() -> project.plugins().install("smiet"))
                .hasMessage("There is no jar or bundled plugin 'smiet'. Did you mean 'smite'?");
        assertThat(project.plugins().install("smite").plugins()).containsExactly("installed smite 1.0.0");
        assertThat(installedFiles()).containsExactly("smite.jar");
        install(Jars.SMITE_2);
        assertThat(project.plugins().remove("smite").plugins())
                .containsExactly("removed smite 2.0.0, and the bundled 1.0.0 takes its place");
        assertThat(damageOf("Smite")).isEqualTo(1);
    }
}

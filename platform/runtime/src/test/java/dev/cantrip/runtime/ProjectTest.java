package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.effect.Calculation;
import dev.cantrip.error.CantripException;
import dev.cantrip.runtime.files.ProjectFiles;
import dev.cantrip.world.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Finding, opening and checking a project, and adding a file to it. */
class ProjectTest extends Workspace {
    private static final String HIT = "effect('Hit', { modifiers: [{ attribute: 'Health', subtract: 'power' }] });";

    @Test
    void openingDefinesAndTheSceneActs() {
        script("main.js", GOBLIN);
        project = Project.open(folder, options.withSeed(7).withTrace(true));
        assertThat(project.name()).isEqualTo("game");
        assertThat(project.game().world().seed()).isEqualTo(7);
        assertThat(project.game().trace().isOn()).isTrue();
        assertThat(project.game().world().entities()).isEmpty();
        project.runScene();
        assertThat(goblin().get("Health")).isEqualTo(100);
    }

    @Test
    void aFileBelongsToTheNearestProjectAndItsSceneComesFirst() {
        Path main = script("main.js", GOBLIN);
        Path duel = script("fights/duel.js", "export default () => { spawn('duellist', { sets: ['Vitals'] }); };");
        project = Project.open(duel, options);
        project.runScene();
        assertThat(project.folder()).isEqualTo(folder);
        assertThat(project.modules()).containsExactly(main, duel);
        assertThat(project.game().world().entities())
                .extracting(Object::toString)
                .containsExactly("duellist");
    }

    @Test
    void aFileWithNoSceneFallsBackOnMains() {
        Path main = script("main.js", "import './rules.js';" + GOBLIN);
        Path rules = script("rules.js", "effect('Nothing', {});");
        project = Project.open(rules, options);
        assertThat(project.scene()).contains(main);
        assertThat(project.scripts()).containsExactlyInAnyOrder(main, rules);
    }

    @Test
    void aLoneFileIsItsOwnProject() {
        project = Project.open(script("lone.js", "tags('A');"), options);
        assertThat(project.folder()).isEqualTo(folder);
        assertThat(project.hasScene()).isFalse();
        assertThat(ProjectFiles.isProject(folder)).isFalse();
    }

    @Test
    void aWrongPathNamesTheNearestRightOne() {
        script("mian.js", "");
        assertThatThrownBy(() -> Project.open(folder))
                .hasMessageContaining("is not a project: it has no main.js or main.ts. Did you mean")
                .hasMessageEndingWith("mian.js'?");
        assertThatThrownBy(() -> Project.open(root.resolve("gmae")))
                .hasMessage("There is no file or folder '%s'. Did you mean '%s'?", root.resolve("gmae"), folder);
    }

    @Test
    void scriptsNameAnEmbeddersRulesAcrossReloads() {
        options = options.withSource(
                Source.named("host").add(Calculation.named("power").computes(in -> 12)));
        play(HIT);
        assertThat(project.reload().rules().changed()).isEmpty();
        assertThat(damageOf("Hit")).isEqualTo(12);
    }

    @Test
    void checkReportsMistakesOfEveryKindTogether() {
        write("plugins/broken.jar", "not a jar");
        script("main.js", GOBLIN + """
                requirePlugin('absent');
                effect('Burn', { duration: 3, peroid: 1 });
                effect('Hit', { modifiers: [{ attribute: 'Helth', subtract: 1 }] });
                """);
        assertThat(messages(Project.check(folder, options)))
                .satisfiesExactly(
                        option -> assertThat(option).startsWith("main.js:5").contains("'period'"),
                        jar -> assertThat(jar).startsWith("'broken.jar' is not a jar"),
                        plugin -> assertThat(plugin).startsWith("main.js:4").contains("'absent' is neither installed"),
                        name -> assertThat(name).startsWith("main.js:6").contains("'Health'"));
    }

    @Test
    void checkWarnsOfWhatIsValidButProbablyNotMeant() {
        Jars.of("empty", "1.0.0").write(folder.resolve("plugins/empty.jar"));
        script("main.js", "import { machine } from 'cantrip';\nmachine('Mood', { states: { Calm: {}, Lost: {} } });");
        List<String> warnings = new ArrayList<>();
        assertThat(Project.check(folder, options, warnings::add)).isEmpty();
        assertThat(warnings)
                .satisfiesExactly(
                        jar -> assertThat(jar).startsWith("The plugin 'empty' 1.0.0 has no extensions"),
                        state -> assertThat(state).startsWith("main.js:3").contains("'Lost'"));
    }

    @Test
    void checkFindsNothingInAGoodProjectAndRunsNoScene() {
        script("main.js", "export default () => console.log('ran');");
        assertThat(Project.check(folder, options)).isEmpty();
        assertThat(logged).isEmpty();
    }

    @Test
    void aBrokenProjectOpensOnlyForRepairAndIsMendedByASave() throws InterruptedException {
        script("main.js", "effect(");
        assertThatThrownBy(() -> Project.open(folder, options))
                .isInstanceOf(CantripException.class)
                .hasMessageStartingWith("main.js:2");
        project = Project.openForRepair(folder, options);
        assertThat(project.mistakes()).hasSize(1);
        assertThat(project.hasScene()).isFalse();
        script("main.js", GOBLIN);
        assertThat(awaitUpdate().rules().added()).containsExactly("attribute set 'Vitals'");
        assertThat(project.mistakes()).isEmpty();
        assertThat(project.hasScene()).isTrue();
    }

    @Test
    void aLoadedFileJoinsTheProjectUntilItIsDeleted() throws IOException, InterruptedException {
        play("");
        Path extra = script("extra.js", "calculation('power', () => 3);" + HIT);
        assertThat(project.load(Path.of("extra.js")).rules().added())
                .containsExactlyInAnyOrder("calculation 'power'", "effect 'Hit'");
        script("extra.js", "calculation('power', () => 30);" + HIT);
        assertThat(awaitUpdate().files()).containsExactly(extra);
        assertThat(damageOf("Hit")).isEqualTo(30);
        Files.delete(extra);
        assertThat(project.reload().rules().removed()).hasSize(2);
    }

    @Test
    void aLoadedFileMayLieOutsideTheProject() {
        play("");
        project.load(script("../elsewhere/mine.js", "calculation('power', () => 3);" + HIT));
        assertThat(damageOf("Hit")).isEqualTo(3);
    }

    @Test
    void aFileThatFailsToLoadIsNotKept() {
        play("");
        assertThatThrownBy(() -> project.load(script("extra.js", HIT))).hasMessageContaining("'power'");
        assertThatThrownBy(() -> project.load(folder)).hasMessageEndingWith("is a folder, not a script.");
        assertThat(project.mistakes()).isEmpty();
        assertThat(project.reload().ok()).isTrue();
    }
}

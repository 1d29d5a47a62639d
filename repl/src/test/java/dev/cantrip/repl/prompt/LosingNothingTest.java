package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** At the prompt, a reload can be taken back, and a command replaces only what it wrote. */
class LosingNothingTest {
    private Path folder;
    private Duel duel;

    @BeforeEach
    void writeProject(@TempDir Path temporary) throws IOException {
        folder = temporary;
        duel = new Duel(folder);
    }

    /** {@code hero.send('Edit')} stands for the user, saving the next of the edits: each is a piece and its replacement. */
    private Piped runEditing(String input, String... edits) {
        int[] next = {0};
        Source editor = Source.named("editor")
                .tags("Edit")
                .on(SentEvent.class, event -> duel.edit(edits[next[0]++], edits[next[0]++]));
        return Piped.run(duel.folder, ProjectOptions.defaults().withSource(editor), input.getBytes(UTF_8));
    }

    @Test
    void undoTakesBackAReloadsRulesAndStateAndThenTheLinesBeforeIt() {
        Piped piped = runEditing("""
                goblin.apply(Fortify); goblin.base.Mana = 7; hero.send('Edit'); const before = world.hash()
                :reload
                [goblin.Armor, typeof Fortify].join()
                :undo
                [goblin.Armor, world.hash() === before, goblin.apply(Fortify).ok].join()
                :undo
                :undo
                goblin.Mana
                """, "effect('Fortify'", "effect('Brace'");
        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .containsSubsequence(
                        "ended effect 'Fortify' on goblin, since its rule is gone",
                        "'10,undefined'",
                        "Undid the reload",
                        "'15,true,true'")
                .endsWith("20");
    }

    @Test
    void undoReachesPastTheReloadThatPutTheRulesBackButNotTheValues() {
        Piped piped = runEditing("""
                goblin.base.Armor = 25; hero.send('Edit'); undefined
                :reload
                hero.send('Edit'); undefined
                :reload
                goblin.Armor
                :undo
                :undo
                :undo
                goblin.apply(Strike, { source: hero }); goblin.Health
                """, "Armor", "Plate", "Armor", "Armor");
        assertThat(piped.out()).contains("10").endsWith(String.valueOf(100 - (30 - 25)));
    }

    @Test
    void undoHoldsTenReloads() {
        Piped piped = Piped.run(duel.folder, ":reload\n".repeat(11) + ":undo\n".repeat(11) + "goblin.apply(Strike).ok");
        assertThat(piped.out()).filteredOn("Undid the reload"::equals).hasSize(10);
        assertThat(piped.err()).singleElement().asString().endsWith("it holds at most 10 reloads.");
        assertThat(piped.out()).endsWith("true");
    }

    @Test
    void aTypedDefinitionSaysWhatItEndsAndClamps() {
        Piped piped =
                Piped.run(duel.folder, "attributeSet('Stats', { Health: { max: 60 }, Mana: 0, Attack: 0, Armor: 0 })");
        assertThat(piped.err())
                .contains("goblin.Health was clamped from 100 to 60, by its max 60.")
                .anyMatch(line -> line.startsWith("That ended the attribute 'Stats.MaxHealth' on hero"));
    }

    @Test
    void aSaveThatNamesWhatIsGoneOpensOnceThatIsRetired() {
        Path save = folder.resolve("save.json");
        Piped.run(duel.folder, "goblin.apply(Fortify); goblin.base.Mana = 3\n:save " + save);
        duel.edit("effect('Fortify'", "effect('Brace'");
        String retire = "retired({ effect: ['Fortify'] });";
        Piped piped = Piped.run(
                duel.folder, ":restore %1$s\n%2$s\n:restore %1$s\n[goblin.Armor, goblin.Mana]".formatted(save, retire));
        assertThat(piped.err())
                .containsSubsequence(
                        retire, "Restored without the effect 'Fortify' on goblin, which the rules have dropped.");
        assertThat(piped.out()).endsWith("[10, 3]");
    }

    @Test
    void aProjectThatHasNotLoadedSavesNothing() throws IOException {
        Path save = folder.resolve("save.json");
        Piped.run(duel.folder, ":save " + save);
        String good = Files.readString(save);
        duel.edit("period: 1", "period: ");
        assertThat(Piped.run(duel.folder, ":save --force " + save).err())
                .anyMatch(line -> line.contains("no world to save while the project has not loaded"));
        assertThat(save).hasContent(good);
    }

    @Test
    void saveReplacesAnotherKindOfFileOnlyByForce() throws IOException {
        Path notes = Files.writeString(folder.resolve("my notes.json"), "{ \"format\": \"A4\" }");
        assertThat(Piped.run(duel.folder, ":save " + notes).status()).isOne();
        assertThat(notes).content().contains("A4");
        assertThat(Piped.run(duel.folder, ":save " + notes + " --force").status())
                .isZero();
        assertThat(notes).content().contains("goblin");
    }

    @Test
    void exportReplacesItsOwnFilesUntilSomeoneEditsOne() throws IOException {
        Path test = Files.createDirectory(folder.resolve("elsewhere")).resolve("fight.test.js");
        Path copy = test.resolveSibling("fight.rules/main.js");
        String export = "goblin.apply(Burn)\n:export " + test;
        Piped.run(duel.folder, export);
        duel.edit("subtract: 3", "subtract: 4");
        Files.writeString(test, Files.readString(test).replace("\n", "\r\n"));
        assertThat(Piped.run(duel.folder, export).err()).isEmpty();
        assertThat(copy).content().contains("subtract: 4");

        for (Path edited : new Path[] {test, copy}) {
            Files.writeString(edited, "// Mine.\n", APPEND);
            String before = Files.readString(test) + Files.readString(copy);
            assertThat(Piped.run(duel.folder, ":advance 1\n" + export).err())
                    .singleElement()
                    .asString()
                    .contains(edited.getFileName() + "' exists and is not an unedited");
            assertThat(Files.readString(test) + Files.readString(copy)).isEqualTo(before);

            assertThat(Piped.run(duel.folder, export + " --force").err()).isEmpty();
            assertThat(edited).content().doesNotContain("Mine");
        }
    }
}

package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.runtime.TestResult;
import dev.cantrip.runtime.TestRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportTest {
    private Path outside;
    private Duel duel;
    private Path test;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        duel = new Duel(folder);
        outside = Files.createDirectory(folder.resolve("elsewhere"));
        test = duel.folder.resolve("fight.test.js");
    }

    private static boolean passes(Path file) {
        try (TestRunner runner = TestRunner.of(List.of(file), ProjectOptions.defaults())) {
            return runner.run(result -> {}).stream().allMatch(TestResult::passed);
        }
    }

    @Test
    void theTestRepeatsWhatStoodAndFailsOnceTheRulesChange() throws IOException {
        Piped.run(duel.folder, """
                goblin.apply(Strike, { source: hero })
                goblin.base.Mana = 1; nope()
                goblin.base.Attack = 1
                :undo
                goblin.apply(Burn)
                :advance 2
                :export %s
                """.formatted(test));

        assertThat(Files.readString(test))
                .contains(
                        "  world.advance(2);",
                        "expect(goblin.Health).toBe(74);",
                        "expect(goblin.has('State.Burning')).toBe(true);")
                .doesNotContain("nope", "Attack = 1");
        assertThat(passes(test)).isTrue();
        duel.edit("subtract: 3", "subtract: 4");
        assertThat(passes(test)).isFalse();
        duel.edit("grants: ['State.Burning']", "grants: ['State.Burning', 'State.Stunned']");
        assertThat(passes(test)).isFalse();
    }

    @Test
    void thePromptsLibertiesSurviveInAModule() {
        Piped piped = Piped.run(duel.folder, """
                goblin.apply(Strike) // before it is defined again
                const Strike = effect('Strike', { modifiers: [{ attribute: 'Health', subtract: 1 / 3 }] })
                n = 2
                [goblin, hero].forEach((each) => each.apply(Strike))
                :reset
                for (i = 0; i < n; i++) goblin.apply(Strike)
                spawn("it's \\\\ odd", { sets: ['Stats'] }); spawn('orc', { sets: [Stats] }); orc.base.Mana = `a
                b`.length + Math.random()
                const hero = 'taken'
                :export %s
                """.formatted(test));

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out()).last().asString().endsWith("and it passes.");
    }

    @Test
    void aVariableSetToUndefinedGivesWayToTheRuleOfItsName() throws IOException {
        Piped piped = Piped.run(duel.folder, """
                const Strike = 5
                Strike = undefined
                goblin.apply(Strike, { source: hero })
                goblin.apply(Burn)
                Burn = null
                hero.apply(Burn)
                let none = null
                hero.base.Mana = none === null ? 1 : 2
                :export %s
                """.formatted(test));

        assertThat(piped.err()).isEmpty();
        assertThat(Files.readString(test)).contains("expect(hero.Mana).toBe(1);");
        assertThat(piped.out()).last().asString().endsWith("and it passes.");
    }

    @Test
    void aResetLiftsTheRefusalAfterARestoreUntilItIsUndone() throws IOException {
        Path save = outside.resolve("a.json");
        Piped.run(duel.folder, "world.seed(7); spawn('orc', { sets: [Stats] })\n:save " + save);
        Piped piped = Piped.run(duel.folder, """
                :restore %s
                orc.apply(Strike)
                effect('Nick', { modifiers: [{ attribute: 'Health', subtract: 1 }] })
                const n = 3
                :reset
                :export %2$s
                :undo
                :export %2$s
                :reset
                goblin.apply(Nick); goblin.base.Mana = n + Math.random()
                :export %2$s
                """.formatted(save, test));

        assertThat(piped.err()).singleElement().asString().startsWith("line 8 A test cannot repeat ':restore");
        assertThat(Files.readString(test)).doesNotContain("orc.apply");
        assertThat(piped.out()).last().asString().endsWith("and it passes.");
    }

    @Test
    void aTestOutsideTheProjectTakesTheScriptsAlong() throws IOException {
        Path file = outside.resolve("fight.test.js");
        Piped.run(duel.folder, "goblin.apply(Strike)\n:export " + file);
        Files.delete(duel.folder.resolve("main.js"));

        assertThat(outside.resolve("fight.rules/main.js")).exists();
        assertThat(passes(file)).isTrue();
    }

    @Test
    void itSaysWhenTheTestDoesNotPass() {
        Piped piped =
                Piped.run(duel.folder, "const n = 5; goblin.base.Mana = n\n:undo\nhero.base.Mana = n\n:export " + test);

        assertThat(piped.err().get(0)).contains("does not pass");
    }

    @Test
    void itReplacesOnlyItsOwnFilesAndCannotRepeatARestore() throws IOException {
        Path written = Files.writeString(duel.folder.resolve("mine.test.js"), "// mine");
        Piped piped = Piped.run(duel.folder, """
                :export %1$s
                :export %1$s
                :export %2$s
                :save %3$s
                :restore %3$s
                :export %1$s
                """.formatted(test, written, outside.resolve("a.json")));

        assertThat(piped.err()).hasSize(2);
        assertThat(piped.err().get(0)).startsWith("line 3").contains("is not an unedited exported test");
        assertThat(piped.err().get(1)).startsWith("line 6 A test cannot repeat ':restore");
        assertThat(written).hasContent("// mine");
    }
}

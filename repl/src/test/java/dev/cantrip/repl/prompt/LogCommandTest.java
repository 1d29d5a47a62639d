package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogCommandTest {
    private Duel duel;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        duel = new Duel(folder);
    }

    private Piped run(String input) {
        return Piped.run(duel.folder, input);
    }

    @Test
    void listsHitsTicksAbilitiesRefusalsAndEndsInOrder() {
        duel.edit("spawn('goblin', { sets: ['Stats'] });", "spawn('goblin', { sets: ['Stats'] }).apply('Strike');");
        Piped piped = run("""
                goblin.apply(Burn, { source: hero })
                :advance 1
                hero.activate(Zap)
                hero.apply(Fortify)
                goblin.removeEffects(Burn)
                :advance 10
                hero.activate(Zap)
                :log
                :log hero 2
                :log goblin 3..4
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .containsSubsequence(
                        "1 0s Strike goblin goblin.Health 100 → 80",
                        "2 0s Burn hero → goblin +State.Burning, applied (4s)",
                        "3 1s Burn tick hero → goblin goblin.Health 80 → 77",
                        "5 1s Fortify hero hero.Armor 10 → 15, applied (10s)",
                        "6 1s Burn goblin −State.Burning, removed",
                        "7 11s Fortify hero hero.Armor 15 → 10, expired",
                        "… 4 earlier entries. Add --all, or a range such as 2..5.")
                .anyMatch(line -> line.startsWith("4 1s Zap hero hero.Mana 20 → 5"))
                .anyMatch(line -> line.startsWith("8 11s Zap hero refused ("))
                .endsWith("3 1s Burn tick hero → goblin goblin.Health 80 → 77");
    }

    @Test
    void whyExplainsAnEarlierEntryWithTheValuesAndRulesOfItsTime() {
        Piped piped = run("""
                goblin.apply(Strike, { source: hero })
                goblin.base.Armor = 25
                goblin.apply(Strike, { source: hero })
                :reload
                :why 1
                :why #3
                :why 2
                """);

        assertThat(piped.out())
                .containsSubsequence(
                        "Entry 1, at 0s",
                        "goblin.Armor 10",
                        "goblin.Health −20 100 → 80",
                        "This is how it went then. Rules have been defined or reloaded since.",
                        "Entry 3, at 0s",
                        "goblin.Armor 25",
                        "goblin.Health −5 80 → 75",
                        "Entry 2, at 0s",
                        "goblin.Armor 10 → 25");
    }

    @Test
    void aProcAndItsHitHaveEntriesUnderTheHitThatSetThemOff() {
        Piped piped = run("""
                effect('Thorns', { duration: Infinity, procs: [{ when: 'taken', run: ({ self, other }) => other.apply(Strike, { source: self }) }] })
                goblin.apply(Thorns)
                goblin.apply(Strike, { source: hero })
                :log
                :why 4
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .containsSubsequence(
                        "2 0s Strike hero → goblin goblin.Health 100 → 80",
                        "3 0s └ proc of Thorns on goblin goblin → hero",
                        "4 0s └ Strike goblin → hero hero.Health 100 → 80",
                        "Entry 4, at 0s, set off by entry 3 (proc of Thorns on goblin)",
                        "Strike goblin → hero, level 1",
                        "goblin.Attack 30");
    }

    @Test
    void aHitPastTheLimitOfItsCausesExplanationIsStillExplained() {
        Piped piped = run("""
                hero.base.Attack = 10
                ability('Flurry', { activate() { for (let i = 0; i < 600; i++) goblin.apply(Strike, { source: hero }); } })
                hero.grant(Flurry); hero.activate(Flurry)
                :why 602
                :why 2
                """);

        assertThat(piped.err()).isEmpty();
        // The ability, and five steps for each hit: itself, its execution, two reads and a change.
        assertThat(piped.out())
                .containsSubsequence(
                        "Entry 602, at 0s, set off by entry 2 (Flurry)", "hero.Attack 10", "Entry 2, at 0s")
                .endsWith("… 1001 more steps");
    }

    @Test
    void numbersAreNeverReusedAndAMissingEntrySaysWhatBecameOfIt() {
        Piped piped = run("""
                goblin.apply(Strike)
                hero.apply(Strike)
                :undo
                hero.apply(Strike); nope()
                hero.apply(Fortify)
                :why 2
                :why 3
                :why 5
                :reset
                :why 1
                :log
                :undo
                :log
                :why 0
                :log gobiln
                """);

        assertThat(piped.err())
                .containsSubsequence(
                        "line 6 Entry 2 was undone or rolled back.",
                        "line 7 Entry 3 was undone or rolled back.",
                        "line 8 There is no entry 5: the log ends at 4.",
                        "line 10 Entry 1 is from before the world was reset or restored.",
                        "line 14 '0' is not the number of an entry. They count from 1, and :log lists them.",
                        "line 15 There is no entity 'gobiln'. Did you mean 'goblin'?");
        assertThat(piped.out())
                .endsWith(
                        "The log has no entries.",
                        "Undid :reset",
                        "1 0s Strike goblin goblin.Health 100 → 80",
                        "4 0s Fortify hero hero.Armor 10 → 15, applied (10s)");
    }

    @Test
    void onlyTheLatestEntriesAreKept() {
        Piped piped = run("""
                goblin.apply(effect('Grow', { duration: Infinity, period: 1, modifiers: [{ attribute: 'Attack', add: 1 }] }))
                :advance 10004
                :log 1
                :why 6
                :why 5
                """);

        String limit = "the log keeps the latest 10,000 entries, and at most 200,000 steps.";
        assertThat(piped.err()).containsExactly("line 5 Entry 5 has been dropped: " + limit);
        assertThat(piped.out())
                .containsSubsequence(
                        "Entries up to 5 have been dropped: " + limit,
                        "10005 10004s Grow tick goblin goblin.Attack 10033 → 10034",
                        "Entry 6, at 5s",
                        "goblin.Attack +1 34 → 35");
    }

    @Test
    void aBasesHistoryGivesEachCauseAndLeavesOutModifiersAndNamesakes() {
        Piped piped = run("""
                goblin.apply(Strike, { source: hero })
                goblin.base.MaxHealth = 50
                const saved = world.snapshot(); goblin.base.Health = 7; world.restore(saved)
                goblin.apply(Fortify)
                :why goblin Health
                :why goblin Armor
                goblin.destroy()
                :log goblin 1
                spawn('goblin', { sets: ['Stats'] })
                :why goblin Health
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .containsSequence(
                        "Recent changes to its base",
                        "1 0s 100 → 80 Strike from hero",
                        "2 0s 80 → 50 held to its bounds",
                        "3 0s 50 → 7 set directly",
                        "7 → 50 a restore or a reload",
                        "goblin.Armor = 15")
                .containsOnlyOnce("Recent changes to its base")
                .anyMatch(line -> line.matches("\\d+ 0s goblin .*destroyed"));
    }
}

package dev.cantrip.repl.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Ability;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
    private Duel duel;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        duel = new Duel(folder);
    }

    /** The output of input that must succeed. */
    private List<String> run(String input) {
        Piped piped = Piped.run(duel.folder, input);
        assertThat(piped.err()).isEmpty();
        return piped.out();
    }

    @Test
    void aRuleFromJavaIsShownByItsOptions() {
        Source java = Source.named("java")
                .add(Ability.named("Dash").cooldown(3).charges(2).build());
        Piped piped = Piped.run(duel.folder, ProjectOptions.defaults().withSource(java), ":show Dash".getBytes(UTF_8));
        assertThat(piped.out()).endsWith("cooldown: 3", "charges: 2");
    }

    @Test
    void advanceStampsEachChangeWithItsTime() {
        assertThat(run("goblin.apply(Burn)\n:adv 1500ms\n:advance 1m\nworld.time"))
                .endsWith(
                        "1s goblin.Health 100 → 97 Burn",
                        "2s goblin.Health 97 → 94 Burn",
                        "3s goblin.Health 94 → 91 Burn",
                        "4s goblin.Health 91 → 88 Burn",
                        "4s goblin −State.Burning Burn expired",
                        "61.5");
    }

    @Test
    void aLongAdvanceIsSummarised() {
        assertThat(run("""
                        hero.apply(effect('Well', { duration: Infinity, period: 1, modifiers: [{ attribute: 'Mana', add: 2 }] }))
                        :advance 1h
                        """))
                .hasSize(12)
                .endsWith("… 3,592 more changes. In all:", "hero.Mana 20 → 7220 3,600 times, last at 3600s: Well");
    }

    @Test
    void undoGoesBackLineByLinePastThoseThatOnlyRead() {
        assertThat(run("""
                        goblin.apply(Burn)
                        effect('Extra', {})
                        :advance 2
                        goblin.Health
                        :undo
                        :undo
                        [world.time, goblin.Health, typeof Extra, goblin.has('State.Burning')].join()
                        """)).endsWith("94", "Undid :advance 2", "Undid effect('Extra', {})", "'0,100,undefined,true'");
    }

    @Test
    void resetSetsTheSceneAgainAndCanBeUndone() {
        assertThat(
                        run(
                                "goblin.apply(Strike)\n:advance 3\n:reset\ngoblin.Health + world.time\n:undo\ngoblin.Health + world.time"))
                .endsWith("A new world, with 2 entities.", "100", "Undid :reset", "83");
    }

    @Test
    void aSheetHasValuesTagsEffectsCooldownsAndLinks() {
        assertThat(run("""
                        hero.apply(Burn, { source: goblin, stacks: 2 }); hero.apply(Fortify); hero.activate(Zap)
                        hero.links.target = goblin
                        :advance 1.5
                        :show hero
                        """))
                .endsWith(
                        "hero",
                        "Stats",
                        "Health 94 / 100 █████████░",
                        "MaxHealth 100",
                        "Mana 5",
                        "Attack 30",
                        "Armor 15 base 10, +5",
                        "Tags",
                        "State.Burning",
                        "Effects",
                        "Burn ×2 2.5s left from goblin",
                        "Fortify 8.5s left",
                        "Abilities",
                        "Zap cooldown 4.5s",
                        "Links",
                        "target goblin");
    }

    @Test
    void aRuleIsShownWithItsSourceWhereverItWasWritten() {
        assertThat(run(":show damage\nconst Nap = effect('Nap', {\nduration: 2 })\n:show Nap\n:list effects"))
                .containsExactly(
                        "execution damage main.js:7",
                        "7 | execution('damage', ({ source, target, out }) => {",
                        "8 | out.subtract('Health', source.Attack - target.Armor);",
                        "9 | });",
                        "defined effect 'Nap'",
                        "effect Nap typed at the prompt",
                        "1 | const Nap = effect('Nap', {",
                        "2 | duration: 2 })",
                        "Burn main.js:11",
                        "Fortify main.js:15",
                        "Nap typed at the prompt",
                        "Strike main.js:10");
    }

    @Test
    void whyGivesEveryReasonAgainstAnAbilityAndChangesNothing() {
        List<String> out = run("""
                hero.activate(Zap); hero.addTag('State.Stunned')
                const before = world.hash()
                :why hero Zap
                before === world.hash()
                """);

        assertThat(out).contains("hero cannot use Zap now:").endsWith("true");
        assertThat(out)
                .anyMatch(line -> line.startsWith("cooldown ") && line.contains("6"))
                .anyMatch(line -> line.startsWith("cost ") && line.contains("15"))
                .anyMatch(line -> line.startsWith("tags ") && line.contains("State.Stunned"));
    }

    @Test
    void whyExplainsAnAttributeByEitherSpelling() {
        List<String> spaced = run("goblin.apply(Fortify)\n:why goblin Armor");

        assertThat(spaced).contains("base 10", "Fortify +5").isEqualTo(run("goblin.apply(Fortify)\n:why goblin.Armor"));
    }

    @Test
    void aPlotForgetsWhatWasUndoneAndOutlivesItsEntity() {
        assertThat(run("""
                        :advance 1
                        goblin.base.Health = 1
                        :undo
                        goblin.apply(Burn)
                        :advance 9
                        goblin.destroy()
                        :plot goblin.Health hero.Mana
                        """))
                .endsWith("0s 5s 10s", "── goblin.Health now 88 min 88 max 100", "━━ hero.Mana now 20 min 20 max 20");
    }

    @Test
    void aSaveContinuesInAnotherPromptToTheSameHash() {
        Path save = duel.folder.resolve("my fight.json");
        List<String> first = run(
                "goblin.apply(Burn)\n:advance 1.5\n:save " + save + "\n:save " + save + "\n:advance 2\nworld.hash()");
        List<String> second = run(":restore '" + save + "'\n:advance 2\nworld.hash()");

        assertThat(second.get(0)).startsWith("Restored 2 entities at 1.5s");
        assertThat(second.subList(1, 4)).isEqualTo(first.subList(first.size() - 3, first.size()));
    }

    @Test
    void aLoadedScriptJoinsTheProject() throws IOException {
        Files.writeString(
                duel.folder.resolve("more.js"), "import { effect } from 'cantrip';\neffect('Nap', { duration: 2 });");

        assertThat(run(":load more.js\n:reload\ngoblin.apply(Nap)"))
                .containsExactly("Loaded more.js", "added effect 'Nap'", "Reloaded duel", "goblin Nap applied 2s");
    }

    @Test
    void aReloadSaysWhichRulesATypedOneHides() {
        assertThat(run("effect('Strike', {})\neffect('Own', {})\n:reload"))
                .endsWith("Still as typed here, whatever the files say: effect 'Strike'.");
    }

    @Test
    void aFatalTickIsNotBlamedOnTheEffectsEnd() {
        assertThat(
                        run(
                                "goblin.apply(effect('Sting', { duration: 1, period: 1, modifiers: [{ attribute: 'Health', subtract: 100 }] }))\n:advance 1"))
                .endsWith("1s goblin.Health 100 → 0 Sting", "1s goblin Sting expired");
    }

    @Test
    void aShortFormThatIsSharedMeansTheCommandWithFirstClaim() {
        Piped piped = Piped.run(duel.folder, ":w hero\n:u 2\n:un 2\n:e\n:lo\n");

        assertThat(piped.err())
                .map(line -> line.split(" ", -1)[3])
                .containsExactly(":why", ":undo", ":undo", ":export", ":load");
    }

    @Test
    void everyWrongCallGetsOneSentence() throws IOException {
        Path main = duel.folder.resolve("main.js");
        String script = Files.readString(main);
        Piped piped = Piped.run(duel.folder, """
                :shwo
                :re
                show goblin
                :show gobiln
                :list efects
                :why hero Armour
                :why hero
                :advance soon
                :undo
                :undo 2
                :plot goblin.Health
                :help aply
                :plugin frob
                :export a.js
                :save %s
                :quit
                nope()
                """.formatted(main));

        assertThat(piped.err())
                .containsExactly(
                        "line 1 There is no command ':shwo'. Did you mean ':show'?",
                        "line 2 ':re' could be :reload or :reset or :restore.",
                        "line 3 Commands start with a colon: try :show goblin",
                        "line 4 There is no entity or rule 'gobiln'. Did you mean 'goblin'?",
                        "line 5 There is no kind 'efects'. Did you mean 'effects'?",
                        "line 6 hero has no attribute or ability 'Armour'. Did you mean 'Armor'?",
                        "line 7 Usage: :why [N|ENTITY ATTRIBUTE|ABILITY|ITEM]",
                        "line 8 'soon' is not a span of time. Give seconds, as in 2.5, or 250ms, 5m or 1h.",
                        "line 9 There is nothing to undo.",
                        "line 10 Usage: :undo",
                        "line 11 No time has passed yet, so there is nothing to plot. Try :advance 5 first.",
                        "line 12 There is no help on 'aply'. Did you mean 'apply'?",
                        "line 13 Usage: :plugin install JAR|ID…, :plugin list or :plugin remove|disable|enable ID",
                        "line 14 A test's name must end in .test.js, which 'a.js' does not.",
                        "line 15 '" + main
                                + "' exists and is not a save. Choose another name, or give --force to replace it.");
        assertThat(main).hasContent(script);
    }
}

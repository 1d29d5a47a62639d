package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The mistakes of someone who is new to the prompt. Each answer says what to do in its place. */
class SlipsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeProject() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { ability, attributeSet, effect, scenario, spawn } from 'cantrip';
                attributeSet('Farmer', { Gold: 50 });
                ability('Eat', {});
                effect('Fed', { duration: 1 });
                export const PRICES = { wheat: 2 };
                export const season = (days) => days * 2;
                scenario('season', ({ days }) => ({ gold: season(days) }), { days: 3, crop: 'wheat' });
                export default () => spawn('ann', { sets: ['Farmer'] });
                """);
    }

    private void assertAnswers(String... linesAndAnswers) {
        List<String> lines = new ArrayList<>();
        List<String> answers = new ArrayList<>();
        for (int i = 0; i < linesAndAnswers.length; i += 2) {
            lines.add(linesAndAnswers[i]);
            answers.add("line " + lines.size() + " " + linesAndAnswers[i + 1]);
        }
        assertThat(Piped.run(folder, String.join("\n", lines)).err()).containsExactlyElementsOf(answers);
    }

    @Test
    void aRuleThatIsCalledAsAMethodSaysWhichMethodTakesIt() {
        assertAnswers(
                "ann.Eat()",
                "ann has no attribute 'Eat'. Known: Gold. For the ability 'Eat', write ann.activate('Eat').",
                "ann.Fed()",
                "ann has no attribute 'Fed'. Known: Gold. For the effect 'Fed', write ann.apply('Fed').");
    }

    @Test
    void aRuleThatHidesAFunctionSaysHowToReachIt() {
        Piped piped = Piped.run(folder, "String(season(4))\nimport { season } from './main.js'\nseason(4)");

        assertThat(piped.err())
                .containsExactly("line 1 'season' is a rule, and cannot be called."
                        + " If a script exports a function of that name, import it to use it here.");
        assertThat(piped.out()).containsExactly("8");
    }

    @Test
    void anImportOfTypesDoesNothingAndAnAnnotationIsExplained() {
        Piped piped = Piped.run(folder, """
                import type { Entity } from 'cantrip'; 1 + 1
                import type * as all from './nowhere.js'
                import type from './main.js'
                typeof type
                const gold: number = 3
                """);

        assertThat(piped.out()).containsExactly("2", "'function'");
        assertThat(piped.err().get(0))
                .startsWith("line 5 Syntax error")
                .endsWith("A line is JavaScript: leave out the types, or :load a .ts file.");
    }

    @Test
    void theWrongCommandNamesTheRightOne() {
        assertAnswers(
                ":load farm.json", ":load takes a script. To open a save, use :restore farm.json",
                ":clear", "There is no command ':clear'. Ctrl-L clears the screen.",
                ":plot ann", "Name an attribute of ann, as in :plot ann.Gold",
                ":show PRICES", "There is no entity or rule 'PRICES'. To see a value, type its name with no command.");
    }

    @Test
    void helpFindsTheTopicsThatMentionAWord() {
        assertThat(Piped.run(folder, ":help csv").err())
                .singleElement()
                .asString()
                .contains("These topics mention it: :chart, :table, :sim");
    }

    @Test
    void aStrayWordOfASimulationIsPlaced() {
        assertAnswers(
                ":sim season days=2",
                "'days=2' belongs to no option. To change a parameter, write --set days=2.",
                ":sim season --set crop=sweet corn",
                "'corn' belongs to no option. Put quotes around a value that has a space.",
                ":sim season --sweep days=1,5",
                "--sweep takes a range of numbers. For a list of values, use --vary 'days=1,5'.");
    }

    @Test
    void aPlotAfterARestoreDoesNotClaimThatTheClockIsAtZero() {
        Piped piped = Piped.run(
                folder, ":advance 3\n:save %1$s\n:restore %1$s\n:plot ann.Gold".formatted(folder.resolve("s")));

        assertThat(piped.err()).singleElement().asString().contains("since the record of changes began");
    }
}

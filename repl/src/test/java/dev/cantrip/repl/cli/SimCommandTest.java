package dev.cantrip.repl.cli;

import static dev.cantrip.repl.cli.Result.ofCantrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimCommandTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeProject() throws IOException {
        Files.writeString(folder.resolve("main.js"), """
                import { scenario } from 'cantrip';
                scenario('roll', ({ bonus, fails }) => {
                  console.log('rolling');
                  if (fails) throw new Error('the die is lost');
                  const roll = Math.random();
                  return { roll: roll + bonus, high: roll > 0.5 };
                }, { bonus: 0, fails: false });
                """);
    }

    private static Result sim(String line) {
        return ofCantrip(Stream.concat(Stream.of("sim", folder), Arrays.stream(line.split(" ", -1)))
                .toArray());
    }

    @Test
    void standardOutputIsTheSameOnOneTwoAndEightThreads() {
        assertThat(Stream.of(1, 2, 8)
                        .map(threads -> sim("roll --precision 8% --threads " + threads)
                                .exited(0)
                                .out())
                        .distinct())
                .singleElement()
                .asString()
                .contains("95% interval", "█", "--replay")
                .doesNotContain("rolling");
    }

    @Test
    void aStrayWordIsNotTakenForTheScenario() {
        assertThat(ofCantrip("sim", "roll", "bonus=2").exited(2).err()).contains("write --set bonus=2.");
        assertThat(ofCantrip("sim", "roll", "--set", "crop=sweet", "corn")
                        .exited(2)
                        .err())
                .contains("'corn' belongs to no option. Put quotes");
    }

    @Test
    void aComparisonSaysWhichDifferencesAreClear() throws IOException {
        Path page = folder.resolve("reports/roll.html");

        String out =
                sim("roll --runs 50 --compare bonus=1 --html " + page).exited(0).out();

        assertThat(out)
                .containsPattern("roll +\\+1 .* higher with bonus=1")
                .containsPattern("high .* no clear difference");
        assertThat(Files.readString(page)).contains("no clear difference");
    }

    /** The bonus is added to the same roll, so its gaps and its weight are exact. */
    @Test
    void eachQuestionHasItsAnswerInTheTable() {
        assertThat(sim("roll --runs 50 --vary bonus=1..2,5 --least roll")
                        .exited(0)
                        .out())
                .containsPattern("3 +bonus=5 .* \\+4.* behind")
                .contains("bonus=1 has the least roll.");
        assertThat(sim("roll --runs 5 --weights roll:bonus").exited(0).out()).containsPattern("bonus +\\+1 ");
        assertThat(sim("roll --runs 25 --solve bonus=0..1 --for roll=9")
                        .exited(0)
                        .out())
                .contains("No value of bonus in the range brings roll to 9");
    }

    @Test
    void jsonTakesThePlaceOfTheTable() {
        assertThat(sim("roll --runs 2 --seed 9 --json").exited(0).out())
                .startsWith("{")
                .containsSubsequence("\"seed\": 9", "\"metrics\"", "\"roll\"", "\"mean\"", "\"low\"", "\"high\"");
    }

    @Test
    void aFailingRunExitsWith1AndCanBeReplayed() {
        Result all = sim("roll --set fails=true").exited(1);
        Result one = sim("roll --set fails=true --replay 1").exited(1);

        assertThat(all.out()).isEmpty();
        assertThat(all.err())
                .contains("main.js:4:", "Run 1 of scenario 'roll' failed: the die is lost")
                .isEqualTo(one.err());
        assertThat(one.out()).contains("rolling");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rool                                  | There is no scenario 'rool'. Did you mean 'roll'?
            roll --set bonsu=1                    | Did you mean 'bonus'?
            roll --set bonus                      | --set takes NAME=VALUE, not 'bonus'.
            roll --set bonus=1 --set bonus=2      | The parameter 'bonus' is set twice
            roll --compare bonus=1 --compare bonus=2 | The parameter 'bonus' is compared twice
            roll --sweep bonus=0..1 --sweep bonus=2..3 | only once
            roll --runs 1 --max-runs 2            | only once
            roll --runs 0                         | must be from 1 to 1,000,000,000, not 0.
            roll --runs many                      | --runs takes a whole number
            roll --threads 0                      | must be from 1 to 256
            roll --precision 5                    | such as 0.5% or 0.005, not '5'.
            roll --replay 0                       | Runs are numbered from 1
            roll --replay 1 --compare bonus=1     | --replay repeats one run of one variant
            roll --sweep bonus=0..1 --compare a=1 | either sweeps or compares
            roll --vary bonus                     | What to vary is NAME=VALUE,VALUE
            roll --vary bonus=1,,2                | What to vary is NAME=VALUE,VALUE
            roll --vary bonus=1,x                 | must be a finite number, not 'x'.
            roll --vary bonus=1 --vary bonus=2    | The parameter 'bonus' is varied twice
            roll --vary bonus=1..9000 --vary fails=true,false | 18,000 variants or more, past the limit of 10,000.
            roll --vary bonus=1 --compare bonus=2 | either varies or compares
            roll --best roll                      | A ranking needs variants to rank
            roll --vary bonus=1,2 --best roll --least roll | answers one question
            roll --weights roll                   | RESULT:PARAMETER,PARAMETER
            roll --weights roll:fails             | 'fails' is not a number, so it has no weight.
            roll --weights roll:bonus=0           | must be a number other than 0
            roll --solve bonus=0..1               | --solve and --for go together
            roll --solve bonus=1..0 --for roll=1  | from a lower value to a higher
            roll --solve bonus=0..1 --for roll    | What to solve for is RESULT=VALUE
            roll --group Nobody                   | 'Nobody'
            roll --against nowhere                | There is no file or folder 'nowhere'.
            roll --json --csv                     | each need a file of their own
            roll --json main.js                   | that is the name of a script
            roll --html pom.xml/page.html         | is not a folder
            """)
    void aWrongCallIsOneSentenceAndStatus2(String line, String message) {
        Result result = sim(line).exited(2);

        assertThat(result.err()).contains(message).hasLineCount(2);
        assertThat(result.out()).isEmpty();
    }
}

package dev.cantrip.repl.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartCommandsTest {
    private Duel duel;

    @BeforeEach
    void writeProject(@TempDir Path folder) throws IOException {
        duel = new Duel(folder);
    }

    private Piped run(String input) {
        return Piped.run(duel.folder, input);
    }

    @Test
    void everyWayToWriteAHitGivesTheSameTable() {
        Piped piped = run("""
                :table goblin.base.Armor = a; goblin.apply(Strike, { source: hero }); goblin.Health - 100; over a=0..20:10
                :table (goblin.base.Armor = a, goblin.apply(Strike).change('Health')) over a = 0 .. 20 step 10
                :table { goblin.base.Armor = a; return goblin.apply(Strike).amount('Health') } over a=0..20:10
                :table goblin.apply(Strike, { source: hero }) over goblin.Armor=0..20:10
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(String.join("|", piped.out()))
                .isEqualTo("a value|0 -30|10 -20|20 -10|".repeat(3) + "goblin.Armor value|0 -30|10 -20|20 -10|"
                        + "The value is how far the hit moved Health, as .change('Health') gives it.");
    }

    @Test
    void rollsGiveTheExactMeanAndRangeAndLeaveNoTrace() {
        Piped piped = run("""
                hero.apply(Strike)
                const before = world.hash()
                :table goblin.apply(Strike); world.advance(1); n * world.random.roll('2d6', 'dice') over n=1..2
                :table world.random.roll('1d4', '') * a + b over a=0..1, b=10..20:10
                world.hash() === before
                :log
                :undo
                """);

        assertThat(piped.err()).isEmpty();
        assertThat(piped.out())
                .endsWith(
                        "n mean min max",
                        "1 7 2 12",
                        "2 14 4 24",
                        "a b=10 b=20",
                        "0 10 20",
                        "1 12.5 (11 to 14) 22.5 (21 to 24)",
                        "Each is the mean, with the range in brackets.",
                        "true",
                        "1 0s Strike hero hero.Health 100 → 80",
                        "Undid hero.apply(Strike)");
    }

    @Test
    void aChartShadesTheRangeAroundTheMean() {
        Piped piped = run(":chart x + world.random.int(-1, 1, '') * 7 over x=0..14");

        assertThat(piped.out().get(0)).startsWith("21 ┤").endsWith("░");
        assertThat(piped.out().get(7)).matches("7 ┤.*░╭─+╯░.*");
        assertThat(piped.out()).endsWith("0 7 14", "── mean 0 at x=0, 14 at x=14", "░░ range -7 to 21");
    }

    @Test
    void aPointThatFailsIsAGapAndTheRestAreShown() {
        Piped piped = run("""
                :table if (x === 2) throw new Error('two'); Math.sqrt(x) / (1 - x) over x=-1..4
                :chart 1 / x over x=-2..2
                """);

        assertThat(piped.status()).isZero();
        assertThat(piped.out())
                .containsSubsequence(
                        "-1 –", "0 0", "1 Infinity", "2 –", "4 -0.667", "Not drawn: 1 point where it is infinite.");
        assertThat(piped.err()).hasSize(2).startsWith("No value at x=-1: The expression gives NaN, not a number.");
        assertThat(piped.err().get(1)).startsWith("No value at x=2:").contains("two");
    }

    @Test
    void csvKeepsEveryDigitAndTextAsTextAndReplacesOnlyItsOwnKind() throws IOException {
        Path file = duel.folder.resolve("my points.csv");
        Path other = Files.writeString(duel.folder.resolve("levels.csv"), "level,value\n1,2\n");
        Piped piped = run("""
                :chart x over x=1..2 --csv %1$s
                :table b ? '=1+1' : a / 3 over a=-1..-1, b=0..1 --csv %1$s
                :table x over x=1..2 --csv %2$s
                :table world.random.chance(p, '') over p=0.25..0.25 --csv
                :table world.random.roll('2d6', '') - n over n=0..7:7 --csv
                """.formatted(file, other));

        assertThat(file).hasContent("a,b,mean,min,max\n-1,0,%1$s,%1$s,%1$s\n-1,1,'=1+1,,\n".formatted(-1.0 / 3));
        assertThat(other).hasContent("level,value\n1,2\n");
        assertThat(piped.err()).singleElement().asString().contains("exists and is not a chart's CSV");
        assertThat(piped.out()).endsWith("p,mean,min,max", "0.25,0.25,0,1", "n,mean,min,max", "0,7,2,12", "7,0,-5,5");

        run(":table x over x=1..1 --csv " + other + " --force");
        assertThat(other).hasContent("x,mean,min,max\n1,1,1,1\n");
    }

    @Test
    void everyWrongCallGetsOneSentence() {
        Piped piped = run("""
                :chart x
                :chart x + over x=1..3
                :chart nope(x) over x=1..3
                :chart x over x=1..1
                :chart 'a' + x over x=1..3
                :chart x * y over x=1..3 y=1..5
                :chart x over x=1..3 --cvs a.csv
                :chart goblin.Health over goblin.Armour=1..3
                :chart goblin over x=1..3
                """);

        assertThat(piped.out()).isEmpty();
        assertThat(piped.err())
                .containsExactly(
                        "line 1 Usage: :chart EXPRESSION over NAME=FROM..TO",
                        "line 2 Syntax error: the expression is not finished.",
                        "line 3 'nope' is not defined.",
                        "line 4 A chart needs at least two points, but x has one.",
                        "line 5 The expression gives no finite number to draw. :table lists what it gives.",
                        "line 6 A chart has room for 4 values of y, not 5. Give it a larger step, or use :table.",
                        "line 7 There is no option '--cvs'. Did you mean '--csv'?",
                        "line 8 goblin has no attribute 'Armour'. Did you mean 'Armor'?",
                        "line 9 The expression gives goblin, not a number.");
    }
}

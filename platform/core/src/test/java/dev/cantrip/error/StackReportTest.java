package dev.cantrip.error;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StackReportTest {
    /** Each letter is a call of the function with that name. */
    private static List<String> reportOf(String calls) {
        return reportOf(
                calls.chars().mapToObj(name -> new ScriptFrame(Character.toString(name), Origin.of("x.js", 1))));
    }

    private static List<String> reportOf(Stream<ScriptFrame> stack) {
        return new CantripException("Bad.", Origin.of("x.js", 1))
                .withStack(stack.toList())
                .stackReport()
                .lines()
                .map(line -> line.strip().replace(" (x.js:1)", ""))
                .toList();
    }

    @Test
    void aStackThatOnlyRepeatsThePlaceIsLeftOut() {
        assertThat(reportOf("a")).isEmpty();
        assertThat(reportOf(Stream.of(new ScriptFrame("", Origin.of("x.js", 2)))))
                .containsExactly("at x.js:2");
    }

    @Test
    void recursionIsShownOnceWithACount() {
        assertThat(reportOf("aab")).containsExactly("at a", "at a", "at b");
        assertThat(reportOf("b" + "a".repeat(2000) + "c"))
                .containsExactly("at b", "at a", "… that call 1,999 more times", "at c");
        assertThat(reportOf("aab".repeat(4) + "c"))
                .containsExactly("at a", "at a", "at b", "… those 3 calls 3 more times", "at c");
    }

    @Test
    void aLongStackKeepsBothEnds() {
        assertThat(reportOf(
                        IntStream.rangeClosed(1, 100).mapToObj(n -> new ScriptFrame("f" + n, Origin.of("x.js", 1)))))
                .hasSize(20)
                .containsSequence("at f14", "… 81 more calls", "at f96")
                .endsWith("at f100");
    }

    @Test
    void aStackSurvivesRewording() {
        List<ScriptFrame> stack = List.of(new ScriptFrame("f", Origin.of("x.js", 2)));
        CantripException first = new CantripException("Bad.").withStack(stack);

        assertThat(List.of(
                        first.within("effect 'A'").about("word").at(Origin.of("y.js", 1)),
                        CantripException.failure("a guard", Origin.UNKNOWN, first),
                        new CantripException("Worse.", Origin.UNKNOWN, first)))
                .allMatch(each -> each.stack().equals(stack));
    }
}

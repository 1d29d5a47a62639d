package dev.cantrip.repl.prompt.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariableTest {
    private static List<Double> values(String range, boolean drawn) {
        return Variable.parse(range, drawn).get(0).values();
    }

    @Test
    void aStepCountsInDecimalInEitherDirection() {
        assertThat(values("x=0..0.3:0.1", false)).containsExactly(0.0, 0.1, 0.2, 0.3);
        assertThat(values("x=1..-4:2", false)).containsExactly(1.0, -1.0, -3.0);
        assertThat(values("x=1..-4:-2", false)).containsExactly(1.0, -1.0, -3.0);
    }

    @Test
    void wholeBoundsGiveWholeNumbersAndAlwaysBothEnds() {
        assertThat(values("level=3..1", true)).containsExactly(3.0, 2.0, 1.0);
        assertThat(values("x=0..200", false)).hasSize(201);
        assertThat(values("x=1..999", false)).startsWith(1.0, 5.0, 10.0).endsWith(995.0, 999.0);
    }

    @Test
    void fractionsAreCutFinerForAChartThanForATable() {
        assertThat(values("p=0..1", true)).hasSize(101);
        assertThat(values("p=0..1", false)).hasSize(2);
        assertThat(values("p=0.0..1", false)).hasSize(21).contains(0.35);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x=0..10:0                          | cannot be 0
            x=0..10000:1                       | 10,001 points, and the limit is 10,000
            x=0..100:1, y=0..100:1             | 10,201 points
            x=0..1e300:1e-300                  | countless points
            x=0..1e999                         | finite
            x=0...5                            | is not a range
            x=0..5 out.csv                     | add --csv FILE
            a-b=0..5                           | cannot be varied
            a.Armor=0..5 and a.base.Armor=1..2 | varied twice
            a=0..1 b=0..1 c=0..1               | one or two variables
            """)
    void aBadRangeIsRefused(String range, String words) {
        assertThatThrownBy(() -> Variable.parse(range, false))
                .isInstanceOf(CantripException.class)
                .hasMessageContaining(words);
    }

    @Test
    void aListKeepsItsOrderInATableAndIsSortedForAChart() {
        assertThat(values("x=10, 1,2.5,1", false)).containsExactly(10.0, 1.0, 2.5);
        assertThat(values("x=10,-1,2.5", true)).containsExactly(-1.0, 2.5, 10.0);
        assertThat(Variable.parse("x=1,5, y=0..1", false))
                .containsExactly(new Variable("x", List.of(1.0, 5.0)), new Variable("y", List.of(0.0, 1.0)));
    }
}

package dev.cantrip.attribute;

import static dev.cantrip.attribute.Curve.Interpolation.CUBIC;
import static dev.cantrip.attribute.Curve.Interpolation.LINEAR;
import static dev.cantrip.attribute.Curve.Interpolation.STEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.attribute.Curve.Extrapolation;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CubicCurveTest {
    @Test
    void anAutomaticTangentJoinsTheNeighboursAndIsFlatAtTheEnds() {
        // The middle tangent is 40 / 4. Halfway along a part, the value is its ends' mean + width × (leave − arrive) /
        // 8.
        Curve curve = Curve.cubic(Map.of(0, 0, 1, 10, 4, 40));
        assertThat(Stream.of(-1.0, 0.5, 1.0, 2.5, 9.0).map(curve::at)).containsExactly(0.0, 3.75, 10.0, 28.75, 40.0);
        assertThat(curve).hasToString("cubic curve { 0: 0, 1: 10, 4: 40 }");
    }

    @Test
    void withTheRightTangentsItIsThePolynomial() {
        Curve cube = Curve.of(List.of(
                CurveKey.of(3, 27, CUBIC).withTangents(27, -99),
                CurveKey.of(1, 1, CUBIC).withTangents(99, 3)));
        for (double x = 1; x <= 3; x += 0.125) {
            assertThat(cube.at(x)).isCloseTo(x * x * x, within(1e-12));
        }
    }

    @Test
    void eachKeySaysHowToReachTheNext() {
        Curve curve = Curve.of(List.of(CurveKey.of(0, 0, STEP), CurveKey.of(2, 4, LINEAR), CurveKey.of(4, 8, CUBIC)));
        assertThat(Stream.of(1.0, 3.0).map(curve::at)).containsExactly(0.0, 6.0);
        assertThatThrownBy(() -> Curve.of(List.of(CurveKey.of(0, 0, STEP), CurveKey.of(-0.0, 1, STEP))))
                .hasMessage("A curve cannot have two keys at 0.");
    }

    @ParameterizedTest
    @CsvSource({
        "CONSTANT,10,50,50",
        "LINEAR,5,65,110",
        "CYCLE,35,15,50",
        "CYCLE_WITH_OFFSET,-5,55,90",
        "OSCILLATE,15,35,10"
    })
    void outsideItsKeys(Extrapolation how, double atAHalf, double atThreeAndAHalf, double atFive) {
        Curve curve = Curve.linear(Map.of(1, 10, 2, 20, 3, 50)).extended(how, how);
        assertThat(Stream.of(0.5, 3.5, 5.0).map(curve::at)).containsExactly(atAHalf, atThreeAndAHalf, atFive);
        assertThat(Curve.constant(7).extended(how, how).at(3)).isEqualTo(7);
    }
}

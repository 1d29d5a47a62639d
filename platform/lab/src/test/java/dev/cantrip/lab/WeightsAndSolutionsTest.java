package dev.cantrip.lab;

import static dev.cantrip.lab.Formulas.ask;
import static dev.cantrip.lab.Formulas.noise;
import static dev.cantrip.lab.Formulas.overSeeds;
import static dev.cantrip.lab.Kills.roll;
import static dev.cantrip.lab.Kills.runs;
import static dev.cantrip.lab.Kills.simulate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.world.Trial;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Of 100 intervals that each hold 95% of the time, 12 or more miss less than once in a hundred. */
class WeightsAndSolutionsTest {
    @Test
    void aWeightIsTheSlopeWhateverTheStep() {
        Map<String, Weight> weights = ask(
                        runs(30).withWeights("y:a,b=-4,p"),
                        trial -> trial.result(
                                "y",
                                3 * trial.number("a") - 2 * trial.number("b") + 50 * trial.number("p") + roll(trial)))
                .weights();

        assertThat(weights.values())
                .extracting(
                        Weight::step,
                        each -> Math.round(each.low() * 1e6) / 1e6,
                        each -> Math.round(each.high() * 1e6) / 1e6)
                .containsExactly(tuple(1.0, 3.0, 3.0), tuple(-4.0, -2.0, -2.0), tuple(0.01, 50.0, 50.0));
    }

    @Test
    void aPrecisionIsAShareOfTheLargestWeight() {
        Report report = ask(
                SimOptions.defaults().withPrecision("5%").withWeights("y", List.of("a", "b")),
                trial -> trial.result("y", 2 * trial.number("a") + noise(trial)));
        Weight nothing = report.weights().get("b");

        assertThat(nothing.high() - nothing.mean()).isBetween(0.08, 0.11);
        assertThat(report.notes()).isEmpty();
    }

    @Tag("slow")
    @Test
    void allTheWeightsHoldTogether() {
        Map<String, Double> truth = Map.of("a", 3.0, "b", 0.0, "p", -10.0);

        assertThat(overSeeds(100, runs(50).withWeights("y:a,b,p"), trial -> {
                    trial.result("y", 3 * trial.number("a") - 10 * trial.number("p") + noise(trial));
                }))
                .filteredOn(report -> report.weights().values().stream()
                        .anyMatch(
                                each -> truth.get(each.param()) < each.low() || truth.get(each.param()) > each.high()))
                .hasSizeLessThan(12);
    }

    private static Report solve(String range, String target, DoubleUnaryOperator formula) {
        return ask(
                runs(2).withSolve(range, target), trial -> trial.result("y", formula.applyAsDouble(trial.number("a"))));
    }

    @Test
    void aRootIsFoundOnARisingOrAFallingCurve() {
        for (int sign : new int[] {1, -1}) {
            Report report = solve("a=0..10", "y=" + 2 * sign, a -> sign * a * a);
            Solution root = report.solution().orElseThrow();

            assertThat(root.value()).isCloseTo(Math.sqrt(2), within(1e-6));
            assertThat(List.of(root.low(), root.high())).containsExactly(1.414, 1.415);
            assertThat(report.notes()).isEmpty();
        }
    }

    @Test
    void aTargetOutOfReachHasNoSolution() {
        Report report = solve("a=0..10", "y=101", a -> a * a);

        assertThat(report.solution().orElseThrow().isFound()).isFalse();
        assertThat(report.json()).contains("\"value\": null");
        assertThat(report.html()).contains("it stays between 0 and 100.");
    }

    @Test
    void aStepKeepsToItsValues() {
        Solution level = solve("a=1..60:1", "y=1000", a -> a * a).solution().orElseThrow();

        assertThat(List.of(level.low(), level.value(), level.high())).containsExactly(31.0, 32.0, 32.0);
    }

    @Test
    void aHumpAJumpAndATouchAreNoted() {
        Report hump = solve("a=0..10", "y=16", a -> a * (10 - a));

        assertThat(hump.solution().orElseThrow().value()).isEqualTo(2);
        assertThat(hump.notes()).singleElement().asString().contains("more than once");
        assertThat(solve("a=0..10", "y=2.5", Math::floor).notes())
                .containsExactly("'y' jumps over its target there, from 2 to 3.");
        assertThat(solve("a=0..10", "y=10", a -> a).notes())
                .singleElement()
                .asString()
                .contains("does not clearly pass");
    }

    @Test
    void aRangeThatIsTooWideForItsRootSaysWhereToLookNext() {
        assertThat(solve("a=0..1000000", "y=2", a -> a * a).notes())
                .containsExactly("The range is too wide to place it more finely. Solve again with a=0..100.");
    }

    /** The mean is 0 at a=0, and is never known to 5% of itself. 5% of the target takes only the fewest runs. */
    @Test
    void aSolutionsPrecisionIsAShareOfItsTarget() {
        Report report = ask(
                SimOptions.defaults().withPrecision("5%").withSolve("a=0..20", "y=10"),
                trial -> trial.result("y", trial.number("a") + noise(trial)));

        assertThat(report.variants()).allMatch(each -> each.runs() <= 1000);
        assertThat(report.solution().orElseThrow().value()).isCloseTo(10, within(0.5));
    }

    @Test
    void aSharesTargetIsAShare() {
        assertThatThrownBy(() -> simulate(runs(5).withSolve("chance=0.1..1", "first=50")))
                .hasMessageContaining("'first' is a share, so its target is from 0 to 1");
    }

    /** The share is a², so it is a half at √½. Its slope there is √2, so 100 runs place it within about 0.11. */
    @Tag("slow")
    @Test
    void aSolutionsIntervalHoldsWhetherOrNotPairingCancelsTheLuck() {
        for (ToDoubleFunction<Trial> draw :
                List.<ToDoubleFunction<Trial>>of(Kills::roll, trial -> 0.5 + noise(trial) / Math.sqrt(12))) {
            List<Solution> solutions = overSeeds(100, runs(100).withSolve("a=0..1", "wins=50%"), trial -> {
                        trial.result("wins", draw.applyAsDouble(trial) < Math.pow(trial.number("a"), 2));
                    })
                    .stream()
                    .map(report -> report.solution().orElseThrow())
                    .toList();

            assertThat(solutions)
                    .filteredOn(each -> each.low() > Math.sqrt(0.5) || each.high() < Math.sqrt(0.5))
                    .hasSizeLessThan(12);
            assertThat(solutions.stream()
                            .mapToDouble(each -> each.high() - each.low())
                            .average()
                            .orElseThrow())
                    .isLessThan(0.3);
            assertThat(solutions.stream().mapToDouble(Solution::value).average().orElseThrow())
                    .isCloseTo(Math.sqrt(0.5), within(0.015));
        }
    }
}

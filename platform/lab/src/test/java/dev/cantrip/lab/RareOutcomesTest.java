package dev.cantrip.lab;

import static dev.cantrip.lab.Kills.runs;
import static dev.cantrip.lab.Kills.simulate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.chance.Odds;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.world.Random;
import dev.cantrip.world.Scenario;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RareOutcomesTest {
    private static final SimOptions TO_ONE_PERCENT = SimOptions.defaults().withPrecision("1%");

    private static Report of(SimOptions options, ToDoubleFunction<Random> result) {
        return simulate(
                options,
                trial -> trial.result("x", result.applyAsDouble(trial.world().random())));
    }

    private static double hit(Random random, boolean rare, double factor) {
        return random.range(95, 105, "spread") * (rare ? factor : 1);
    }

    private static long covering(int seeds, SimOptions options, double truth, ToDoubleFunction<Random> result) {
        return IntStream.range(0, seeds)
                .mapToObj(seed -> of(options.withSeed(seed), result).metric("x"))
                .filter(metric -> metric.low() <= truth && truth <= metric.high())
                .count();
    }

    /** 100 × (0.99 + 0.01 × 10) = 109. */
    @Test
    @Tag("slow")
    void nineIntervalsInTenHoldTheMeanOfARareCrit() {
        assertThat(covering(200, TO_ONE_PERCENT, 109, random -> hit(random, random.chance(0.01, "crit"), 10)))
                .isGreaterThanOrEqualTo(180);
    }

    /** 100 × (0.9995 + 0.0005 × 101) = 105. The precision is loose, so only the rare outcome keeps the runs going. */
    @Test
    @Tag("slow")
    void nineIntervalsInTenHoldTheMeanOfAJackpot() {
        assertThat(covering(
                        200,
                        SimOptions.defaults().withPrecision("5%"),
                        105,
                        random -> hit(random, random.chance(0.0005, "jackpot"), 101)))
                .isGreaterThanOrEqualTo(180);
    }

    @Test
    @Tag("slow")
    void aRareOutcomeOfADrawnNumberIsWaitedFor() {
        SimOptions loose = SimOptions.defaults().withPrecision("20%");

        assertThat(covering(20, loose, 109, random -> hit(random, random.next("") < 0.01, 10)))
                .isGreaterThanOrEqualTo(17);
        assertThat(of(loose, random -> 1 + random.integer(1, 2000, "") / 1e6)
                        .baseline()
                        .runs())
                .isEqualTo(5 * 2000);
    }

    /** The result ignores the roll, so only the count of rolls can hold the simulation up. */
    @Test
    void precisionStopsAtTheFirstBatchByWhichAChanceHasFallenBothWays25Times() {
        for (double probability : new double[] {0.01, 0.99}) {
            ToDoubleFunction<Random> rarer = random -> random.chance(probability, "crit") == probability < 0.5 ? 1 : 0;
            int runs = of(TO_ONE_PERCENT, random -> 0 * rarer.applyAsDouble(random))
                    .baseline()
                    .runs();

            assertThat(Math.round(of(runs(runs), rarer).metric("x").mean() * runs))
                    .isGreaterThanOrEqualTo(25);
            assertThat(Math.round(of(runs(runs - 100), rarer).metric("x").mean() * (runs - 100)))
                    .isLessThan(25);
        }
    }

    @Test
    void aRareChanceIsNotHiddenByOthersOnItsStream() {
        Report report = of(runs(2000), random -> {
            for (int i = 0; i < 10; i++) {
                random.chance(0.5, "");
                random.chance(random.next("odds"), "");
            }
            return random.chance(1e-7, "") ? 1 : 0;
        });

        assertThat(report.notes())
                .singleElement()
                .asString()
                .contains("0.00001%", "chance on the unnamed stream succeeded in none of 2,00");
    }

    @Test
    void aComputedProbabilityIsWaitedForButItsThinTailIsNot() {
        Report any = of(TO_ONE_PERCENT, random -> random.chance(random.next("odds"), "crit") ? 7 : 7.001);
        Report rare = of(TO_ONE_PERCENT, random -> random.chance(random.next("odds") / 200, "crit") ? 7 : 7.001);

        assertThat(any.baseline().runs()).isEqualTo(1000);
        // It succeeds once in 400, so 25 times take 10,000 runs, give or take 2,000.
        assertThat(rare.baseline().runs()).isBetween(5_000, 16_000);
        assertThat(any.notes()).isEmpty();
        assertThat(rare.notes()).isEmpty();
    }

    @Test
    void anyNumberOfRunsSaysWhichChancesHaveNotFallenBothWays() {
        Report report = simulate(runs(200), trial -> {
            Effect proc = trial.world()
                    .game()
                    .define(Effect.named("Proc")
                            .chance(Magnitude.of(in -> 1e-6))
                            .build());
            trial.result("x", Effects.of(trial.world().spawn("rat")).apply(proc).ok());
            Random random = trial.world().random();
            random.chance(0.99999, "aim");
            random.chance(0.5, "coin");
            random.chance(0, "never");
            random.chance(1, "always");
            trial.world().force("forced", false);
            random.chance(0.001, "forced");
        });

        assertThat(report.notes())
                .containsExactly(
                        "The 0.0001% chance on 'Proc' succeeded in none of 200 rolls, so a result that depends on it may lie outside its interval.",
                        "The 99.999% chance on 'aim' failed in none of 200 rolls, so a result that depends on it may lie outside its interval.");
    }

    @Test
    void aRareWeightIsAChanceAndExactOddsAreNoLuck() {
        Report report = simulate(runs(200), trial -> {
            Random random = trial.world().random();
            trial.result("x", random.weighted(List.of(499_999.5, 499_999.5, 1.0), weight -> weight, "loot") == 1);
            trial.result(
                    "y",
                    Odds.of(trial.world(), () -> random.chance(1e-9, "rare")).mean());
        });

        assertThat(report.notes())
                .containsExactly(
                        "The 0.0001% chance on 'loot' succeeded in none of 200 rolls, so a result that depends on it may lie outside its interval.",
                        "Uptimes are left out, because the scenario restores or resets its world.");
    }

    @Test
    void aStreamThatFallsShortInManyVariantsIsNamedOnce() {
        Scenario scenario = Scenario.named("s")
                .param("chance", 0.1)
                .runs(trial -> trial.result("x", trial.world().random().chance(trial.number("chance"), "crit")));
        try (Lab lab = Lab.with(scenario)) {
            assertThat(lab.simulate("s", runs(10).withVary("chance=0.2,0.01,0.3"))
                            .notes())
                    .singleElement()
                    .asString()
                    .contains("The 1% chance on 'crit'", "(chance=0.01)");
        }
    }

    @Test
    void streamsWithNewNamesInEveryRunGiveAFewNotes() {
        Report report = of(runs(3000), random -> random.chance(0.5, "s" + random.next("name")) ? 1 : 0);

        assertThat(report.notes()).hasSize(6).endsWith("The same goes for 995 more.");
    }

    private static Report compare(SimOptions options, double from, double to) {
        Scenario scenario = Scenario.named("s")
                .param("chance", from)
                .runs(trial ->
                        trial.result("x", trial.world().random().chance(trial.number("chance"), "crit") ? 101 : 100));
        try (Lab lab = Lab.with(scenario)) {
            return lab.simulate("s", options.withCompare("chance", to));
        }
    }

    /** One pair in five differs, by 1. So 5% of 0.2 takes 0.16 × (1.96 / 0.01)² = 6,147 pairs. */
    @Test
    void precisionAppliesToTheDifferences() {
        Difference x =
                compare(SimOptions.defaults().withPrecision("5%"), 0.3, 0.5).difference("x");

        assertThat(x.high() - x.mean()).isLessThanOrEqualTo(0.05 * x.mean());
        assertThat(x.count()).isBetween(5_500, 6_900);
        assertThat(compare(runs(500).withPrecision("5%"), 0.3, 0.5).notes())
                .containsExactly("The cap of 500 runs came before a precision of 5% for the difference in 'x'.");
    }

    @Test
    void aChangeOfOddsThatNoPairHasShownIsNotTakenForNoChange() {
        Report report = compare(runs(3000).withPrecision("5%"), 0.3, 0.3000001);

        assertThat(report.baseline().runs()).isEqualTo(3000);
        assertThat(report.notes()).singleElement().asString().contains("'crit'", "only about 0 of 3,000 rolls");
    }
}

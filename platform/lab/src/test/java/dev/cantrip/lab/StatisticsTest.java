package dev.cantrip.lab;

import static dev.cantrip.lab.Kills.roll;
import static dev.cantrip.lab.Kills.runs;
import static dev.cantrip.lab.Kills.simulate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.lab.batch.Column;
import dev.cantrip.lab.report.Figures;
import dev.cantrip.lab.stats.Estimate;
import dev.cantrip.lab.stats.Series;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest {
    /** With a chance of 1/4 the mean is 4. Of 400 intervals that each cover 95%, 369 to 391 do, 99 times in 100. */
    @Test
    @Tag("slow")
    void nineteenIntervalsInTwentyCoverTheTruth() {
        List<Report> reports = IntStream.range(0, 400)
                .mapToObj(seed -> simulate(runs(200).withSeed(seed).withThreads(1)))
                .toList();

        assertThat(covering(reports, "hits", 4)).isBetween(369L, 391L);
        assertThat(covering(reports, "first", 0.25)).isBetween(369L, 391L);
    }

    private static long covering(List<Report> reports, String name, double truth) {
        return reports.stream()
                .map(report -> report.metric(name))
                .filter(metric -> metric.low() <= truth && truth <= metric.high())
                .count();
    }

    /**
     * On the same draws, the swing that kills at 26% fails at 25% once in 26, and the fight then starts over. So the
     * saving has mean 4/26 and second moment 28/26. Apart, the two variances (1 − p)/p² would add.
     */
    @Test
    void pairingNarrowsTheIntervalOfASmallChange() {
        double paired = 1.96 * Math.sqrt((28.0 / 26 - Math.pow(4.0 / 26, 2)) / 4000);
        double apart = 1.96 * Math.sqrt((0.75 / 0.0625 + 0.74 / 0.0676) / 4000);

        Report report = simulate(runs(4000).withCompare("chance", 0.26));

        Difference hits = report.difference("hits");
        double unpaired = Math.hypot(
                reach(report.metric("hits")),
                reach(report.compared().orElseThrow().metric("hits")));
        assertThat(unpaired).isCloseTo(apart, within(apart / 10));
        assertThat(hits.high() - hits.mean())
                .isCloseTo(paired, within(paired / 4))
                .isLessThan(unpaired / 3);
        assertThat(-4.0 / 26).isBetween(hits.low(), hits.high());
        assertThat(hits.isClear()).isTrue();
    }

    private static double reach(Metric metric) {
        return metric.high() - metric.mean();
    }

    @Test
    void aChangeThatChangesNothingIsNoClearDifference() {
        Report report = simulate(runs(100).withCompare("weapon", "club"));

        assertThat(report.differences().values())
                .hasSize(2)
                .allMatch(each -> each.mean() == 0 && Figures.verdict(each).equals("no clear difference"));
        assertThat(report.difference("first").high()).isCloseTo(1.96 * Math.sqrt(2.0) / 102, within(1e-5));
    }

    /** Student's t for nine degrees of freedom is 2.262157, and 1 to 10 has the variance 55/6. */
    @Test
    void summarisesNumbersAsTheTablesDo() {
        var series = new Series("x", Column.Type.NUMBER);
        series.add(1, numbers(7, 10, Double.NaN, 3, 5));
        series.add(11, numbers(2, 4, 6, 8, 9, 1));

        Metric metric = series.metric(null, Estimate.TAIL);

        assertThat(metric.count()).isEqualTo(10);
        assertThat(metric.mean()).isEqualTo(5.5);
        assertThat(metric.deviation()).isCloseTo(Math.sqrt(55.0 / 6), within(1e-12));
        assertThat(metric.low()).isCloseTo(5.5 - 2.262157 * Math.sqrt(55.0 / 60), within(1e-6));
        assertThat(metric.percentiles().values()).containsExactly(1.0, 3.0, 5.0, 8.0, 10.0);
        assertThat(List.of(
                        metric.lowest().run(),
                        metric.median().run(),
                        metric.highest().run()))
                .containsExactly(16, 5, 2);
        assertThat(metric.histogram().counts()).hasSize(10).containsOnly(1);
    }

    private static Column numbers(double... values) {
        return new Column("x", Column.Type.NUMBER, values, List.of());
    }

    /** By (k + z²/2 ± z √(k(n − k)/n + z²/4)) / (n + z²). */
    @ParameterizedTest
    @CsvSource({"81, 263, 0.2553, 0.3662", "0, 20, 0, 0.1611", "20, 20, 0.8389, 1", "1, 1, 0.2065, 1"})
    void aShareHasWilsonsInterval(int trues, int count, double low, double high) {
        Estimate estimate = Estimate.ofShare(trues, count, Estimate.TAIL);

        assertThat(estimate.low()).isCloseTo(low, within(5e-5));
        assertThat(estimate.high()).isCloseTo(high, within(5e-5));
    }

    @Test
    void aValueOnARoundEdgeFallsInTheBinThatItStarts() {
        var series = new Series("x", Column.Type.NUMBER);
        series.add(1, numbers(0.1, 0.3, 0.3, 0.7, 2.2));
        Histogram histogram = series.metric(null, Estimate.TAIL).histogram();

        assertThat(histogram.edges()).startsWith(0.1, 0.2, 0.3, 0.4).endsWith(2.3);
        assertThat(histogram.counts()).startsWith(1, 0, 2, 0, 0, 0, 1).endsWith(1);
    }

    @Test
    void oneRunHasNoIntervalAndNoClearDifference() {
        Report report = simulate(runs(1).withCompare("chance", 1));

        assertThat(report.metric("hits").low()).isNaN();
        assertThat(report.differences().values()).noneMatch(Difference::isClear);
        assertThat(report.json()).contains("\"low\": null").doesNotContain("NaN");
        assertThat(report.csv() + report.html()).doesNotContain("NaN");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1, -3, 1e100, Double.MIN_VALUE})
    void aConstantIsItsOwnInterval(double value) {
        Report report = simulate(SimOptions.defaults().withPrecision("1%"), trial -> trial.result("x", value));

        Metric x = report.metric("x");
        assertThat(List.of(x.mean(), x.low(), x.high())).containsOnly(value);
        assertThat(x.count()).isEqualTo(1000);
        assertThat(report.notes()).isEmpty();
        assertThat(report.html()).doesNotContain("NaN");
    }

    @Test
    void theWidestSpreadStillHasAnInterval() {
        Report report = simulate(runs(50), trial -> trial.result("x", roll(trial) < 0.5 ? 1e100 : -1e100));

        assertThat(report.metric("x").high()).isFinite();
        assertThat(report.json() + report.csv() + report.html()).doesNotContain("NaN", "Infinity");
    }

    /** A uniform draw has the deviation √(1/12), so 1% of 0.5 takes (1.96 × 0.2887 / 0.005)² = 12,805 runs. */
    @Test
    void precisionStopsAtTheFirstBatchThatMeetsIt() {
        Metric x = simulate(SimOptions.defaults().withPrecision("1%"), trial -> trial.result("x", roll(trial)))
                .metric("x");

        assertThat(x.count()).isIn(13_000, 14_000);
        assertThat(reach(x)).isLessThanOrEqualTo(x.mean() / 100);
    }

    @Test
    void aMeanOfZeroRunsToTheCapAndSaysWhy() {
        Report report = simulate(runs(2000).withPrecision(0.01), trial -> trial.result("x", roll(trial) - 0.5));

        assertThat(report.baseline().runs()).isEqualTo(2000);
        assertThat(report.notes()).singleElement().asString().contains("cap of 2,000", "1% for 'x'", "may be 0");
    }

    @Test
    void aResultThatSomeRunsOmitIsAveragedOverTheRest() {
        Report report = simulate(runs(500), trial -> {
            boolean rare = roll(trial) < 0.02;
            trial.result("rare", rare);
            if (rare) {
                trial.result("size", 7);
            }
        });

        assertThat(report.metric("size").mean()).isEqualTo(7);
        assertThat(report.metric("size").count())
                .isEqualTo(Math.round(report.metric("rare").mean() * 500));
        assertThat(report.metric("size").lowest().run())
                .isEqualTo(report.metric("rare").highest().run());
    }

    @Test
    void aSweepLandsOnRoundValuesAndFollowsTheTruth() {
        Report report = simulate(runs(500).withSweep("chance=0.1..1:0.1"));

        assertThat(report.sweep()).extracting(Variant::label).hasSize(10).contains("chance=0.3", "chance=1");
        assertThat(report.sweep()).allSatisfy(point -> {
            double truth = 1 / report.sweptValue(point);
            assertThat(point.metric("hits").mean()).isCloseTo(truth, within(truth / 5));
        });
    }
}

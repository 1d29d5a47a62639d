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
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Where 5% of N seeds may go wrong, a test allows the count that chance passes less than once in a hundred. */
class RankingTest {
    /** Three variants are within a fiftieth of a deviation. The rest trail by one deviation to three. */
    private static double worth(double a) {
        return a <= 3 ? 10 - a / 100 : 9 - a / 50;
    }

    @Test
    void aHundredVariantsOfWhichFewAreCloseTakeAFifthOfTheRuns() {
        Report report = ask(
                runs(1000).withVary("a=1..100").withBest("y"),
                trial -> trial.result("y", worth(trial.number("a")) + noise(trial)));
        List<Ranking.Place> places = report.ranking().orElseThrow().places();

        assertThat(report.totalRuns()).isLessThanOrEqualTo(100 * 1000 / 5);
        assertThat(places)
                .hasSize(100)
                .filteredOn(Ranking.Place::tied)
                .extracting(place -> place.variant().label())
                .containsExactlyInAnyOrder("a=1", "a=2", "a=3");
        assertThat(places.subList(3, 100))
                .extracting(place -> -place.gap().mean())
                .isSorted();
    }

    @Test
    void theLeastShareOfAWordIsFound() {
        Ranking ranking = ask(
                        runs(300).withVary("p=0.9,0.1,0.5").withLeast("winner=cat"),
                        trial -> trial.result("winner", roll(trial) < trial.number("p") ? "cat" : "rat"))
                .ranking()
                .orElseThrow();

        assertThat(ranking.places())
                .extracting(place -> place.variant().label(), Ranking.Place::tied)
                .containsExactly(tuple("p=0.1", true), tuple("p=0.5", false), tuple("p=0.9", false));
        assertThat(ranking.best().runs()).isEqualTo(300);
    }

    /** A 1% chance of 1,000 is worth 10, though in most of 50 runs it never pays. */
    @Test
    void aRareJackpotIsWaitedFor() {
        List<Report> reports = overSeeds(5, runs(2000).withVary("a=0,1").withBest("y"), trial -> {
            boolean gambles = trial.number("a") == 1;
            trial.result("y", !gambles ? 3 : trial.world().random().chance(0.01, "jackpot") ? 1000 : 0);
        });

        assertThat(reports)
                .allMatch(
                        report -> report.ranking().orElseThrow().best().label().equals("a=1"));
    }

    /** The last variant misses once in 1,000 swings, so it cannot be judged. The others need not wait for it. */
    @Test
    void aLeaderWithARareOutcomeHoldsNobodyElseUp() {
        Report report = simulate(runs(400).withVary("chance=0.1,0.5,0.999").withLeast("hits"));

        assertThat(report.variants().get(0).runs()).isLessThan(400);
        assertThat(report.ranking().orElseThrow().best().label()).isEqualTo("chance=0.999");
    }

    @Test
    void aPrecisionEndsTheRaceBetweenEquals() {
        Report report = ask(
                SimOptions.defaults().withPrecision("2%").withVary("a=1..3").withBest("y"),
                trial -> trial.result("y", 20 + noise(trial)));

        assertThat(report.totalRuns()).isLessThan(10_000);
        assertThat(report.ranking().orElseThrow().places()).allMatch(Ranking.Place::tied);
    }

    @Test
    void aWrongResultIsNamed() {
        Consumer<Trial> code = trial -> trial.result("winner", "cat");

        assertThatThrownBy(() -> ask(runs(5).withVary("a=1,2").withBest("winer=cat"), code))
                .hasMessage("No run gave a result 'winer=cat'. Did you mean 'winner=cat'?");
        assertThatThrownBy(() -> ask(runs(5).withVary("a=1,2").withBest("winner"), code))
                .hasMessageContaining("is a string: name one of its shares, such as 'winner=cat'.");
    }

    /**
     * The best of ten equal means lies 1.54 standard errors above the truth, and its own interval would miss one time in
     * five. Over 100 seeds, an unflattered estimate is within 0.3 of them.
     */
    @Tag("slow")
    @Test
    void amongEqualsNoneIsBehindAndTheWinnerIsNotFlattered() {
        List<Ranking> rankings =
                overSeeds(100, runs(125).withVary("a=1..10").withBest("y"), trial -> trial.result("y", noise(trial)))
                        .stream()
                        .map(report -> report.ranking().orElseThrow())
                        .toList();
        List<Metric> winners =
                rankings.stream().map(each -> each.best().metric("y")).toList();

        assertThat(rankings)
                .filteredOn(each -> !each.places().stream().allMatch(Ranking.Place::tied))
                .hasSizeLessThan(12);
        assertThat(winners)
                .filteredOn(each -> each.low() > 0 || each.high() < 0)
                .hasSizeLessThan(12);
        assertThat(winners.stream().mapToDouble(Metric::mean).average().orElseThrow())
                .isCloseTo(0, within(0.3 / Math.sqrt(125)));
    }

    /** The results are lopsided, which misleads Student's test most. The mean of variant a is a. */
    @Tag("slow")
    @Test
    void theBestIsKeptAndEveryIntervalHoldsThoughVariantsStopEarly() {
        List<Ranking> rankings = overSeeds(
                        100, runs(250).withVary("a=1,2,4,9,10").withBest("y"), trial -> {
                            trial.result("y", -trial.number("a") * Math.log(0.5 + noise(trial) / Math.sqrt(12)));
                        })
                .stream()
                .map(report -> report.ranking().orElseThrow())
                .toList();

        assertThat(rankings)
                .filteredOn(each -> each.places().stream().anyMatch(place -> truth(place) == 10 && !place.tied()))
                .isEmpty();
        assertThat(rankings)
                .filteredOn(each -> each.places().stream()
                        .skip(1)
                        .anyMatch(place -> truth(place) < place.metric().low()
                                || truth(place) > place.metric().high()))
                .hasSizeLessThan(12);
    }

    private static double truth(Ranking.Place place) {
        return (Double) place.variant().params().get("a");
    }
}

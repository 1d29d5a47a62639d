package dev.cantrip.lab;

import static dev.cantrip.lab.Formulas.ask;
import static dev.cantrip.lab.Formulas.noise;
import static dev.cantrip.lab.Kills.HEALTH;
import static dev.cantrip.lab.Kills.STATS;
import static dev.cantrip.lab.Kills.roll;
import static dev.cantrip.lab.Kills.runs;
import static dev.cantrip.lab.Kills.simulate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Scenario;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trial;
import dev.cantrip.world.World;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class VariantsTest {
    @Test
    void everyCombinationIsPairedWithTheBaseline() {
        Report report = ask(
                runs(30).withVary("a=1,2").withVary("b=0..20:10,20,50"),
                trial -> trial.result("y", 100 * trial.number("a") + trial.number("b") + roll(trial)));

        assertThat(report.variants()).extracting(Variant::label).hasSize(8).startsWith("a=1 b=0", "a=1 b=10");
        assertThat(report.variants())
                .extracting(each -> Math.round(each.difference("y").low() * 1e9) / 1e9)
                .containsExactly(100.0, 110.0, 120.0, 150.0, 200.0, 210.0, 220.0, 250.0);
        assertThat(report.totalRuns()).isEqualTo(9 * 30);
        assertThat(report.html().split("--tint: ", -1)).hasSize(8 + 1);
        assertThat(report.csv()).contains("\ndifference a=2 b=50,y,number,30,2");
    }

    @Test
    void aSweepsPointHasTheDifferenceThatAComparisonWould() {
        Difference swept =
                simulate(runs(60).withSweep("chance=0.5..1:0.5")).sweep().get(0).difference("hits");

        assertThat(swept)
                .isEqualTo(simulate(runs(60).withCompare("chance", 0.5)).difference("hits"));
    }

    /** Of 200 differences that are all 0, ten are expected to leave 0 out of their own intervals. */
    @Test
    void aDifferenceAmongManyIsClearOnlyIfTheirNumberAllows() {
        List<Difference> all = ask(
                        runs(50).withVary("a=1..200"),
                        trial -> trial.result("y", trial.number("a") == 0 ? 0 : noise(trial)))
                .variants()
                .stream()
                .map(each -> each.difference("y"))
                .toList();

        assertThat(all).filteredOn(each -> each.low() > 0 || each.high() < 0).hasSizeBetween(3, 20);
        assertThat(all).noneMatch(Difference::isClear);
    }

    @Test
    void aStringIsReportedAsSharesEvenOfWordsThatOnlyAnotherVariantGave() {
        Report report = ask(runs(400).withCompare("a", 1), trial -> {
            double roll = roll(trial);
            trial.result("low", roll < 0.25);
            trial.result("winner", roll >= 0.25 ? "rat" : trial.number("a") == 0 ? "cat" : "dog");
        });
        Metric low = report.metric("low");

        assertThat(report.baseline().shares("winner").keySet()).containsExactly("cat", "dog", "rat");
        assertThat(report.metric("winner=cat"))
                .extracting(Metric::mean, Metric::low, Metric::highest)
                .containsExactly(low.mean(), low.low(), low.highest());
        assertThat(0.25).isBetween(low.low(), low.high());
        assertThat(report.metric("winner=dog").mean()).isZero();
        assertThat(report.differences().values())
                .extracting(Difference::mean)
                .containsExactly(0.0, -low.mean(), low.mean(), 0.0);
        assertThat(report.json()).containsSubsequence("\"winner\"", "\"string\"", "\"shares\"", "\"cat\"", "\"mean\"");
    }

    @Test
    void aStringHasFewValues() {
        assertThatThrownBy(() -> simulate(runs(200), trial -> trial.result("id", "n" + roll(trial))))
                .hasMessageContaining("Run 101 of scenario 's' failed: its result 'id' has more than the limit of 100");
    }

    @Test
    void pastTheRunsThatAreKeptAPercentileIsWithinItsStatedError() {
        Consumer<Trial> code = trial -> {
            trial.result("wide", Math.sinh(6 * (roll(trial) - 0.6)) + trial.number("a"));
            trial.result("die", Math.floor(6 * roll(trial)) - 2);
        };
        SimOptions few = runs(3000).withCompare("a", 1);
        few.settings.mostRunsKept = 500;
        Report rough = ask(few, code);
        Report exact = ask(runs(3000).withCompare("a", 1), code);

        Metric wide = rough.metric("wide");
        assertThat(wide.percentileError()).isEqualTo(1.0 / 256);
        assertThat(wide.percentiles()).isNotEqualTo(exact.metric("wide").percentiles());
        exact.metric("wide")
                .percentiles()
                .forEach((percent, value) ->
                        assertThat(wide.percentiles().get(percent)).isCloseTo(value, within(Math.abs(value) / 256)));
        assertThat(wide)
                .extracting(Metric::lowest, Metric::highest, Metric::deviation)
                .containsExactly(
                        exact.metric("wide").lowest(),
                        exact.metric("wide").highest(),
                        exact.metric("wide").deviation());
        assertThat(rough.example().orElseThrow().results())
                .containsEntry("wide", wide.median().value());
        assertThat(rough.metric("die").histogram())
                .isEqualTo(exact.metric("die").histogram());
        assertThat(rough.differences()).isEqualTo(exact.differences());
        assertThat(rough.notes()).singleElement().asString().contains("0.4%");
    }

    /** Each of two rats bites twice in 4 s, for 1 and then critically for 3, and heals by as much. The cat claws once, for 2. */
    @Test
    void theMeterSharesOutHitsByGroupAndEffect() {
        Source rules = Source.named("rules")
                .tags("Kind.Rat", "Critical")
                .add(
                        STATS,
                        Effect.named("Claw")
                                .modifiers(Modifier.subtract(HEALTH, 2))
                                .build(),
                        Effect.named("Bite")
                                .execute((in, out) -> {
                                    boolean critical = in.target().get(HEALTH) < 9;
                                    if (critical) {
                                        out.tag("Critical");
                                    }
                                    out.subtract(HEALTH, critical ? 3 : 1);
                                    out.source().add(HEALTH, critical ? 3 : 1);
                                })
                                .build(),
                        Scenario.named("s").runs(trial -> {
                            World world = trial.world();
                            Entity cat = world.spawn("cat", STATS);
                            List<Entity> rats = List.of(world.spawn("rat1", STATS), world.spawn("rat2", STATS));
                            rats.forEach(rat -> rat.addTag("Kind.Rat"));
                            for (int round = 0; round < 2; round++) {
                                world.advance(2);
                                rats.forEach(rat ->
                                        Effects.of(cat).apply(world.registry().get(Effect.KIND, "Bite"), rat));
                            }
                            Effects.of(rats.get(0)).apply(world.registry().get(Effect.KIND, "Claw"), cat);
                        }));
        try (Lab lab = Lab.with(rules)) {
            Report report = lab.simulate("s", runs(30).withGroup("Kind"));

            assertThat(report.baseline().breakdown().meter())
                    .containsExactly(
                            new Breakdown.MeterRow(
                                    "Health", false, "Kind", "Bite", 8, 0.8, 2, 4, 2, Map.of("Critical", 0.5)),
                            new Breakdown.MeterRow("Health", false, "cat", "Claw", 2, 0.2, 0.5, 1, 2, Map.of()),
                            new Breakdown.MeterRow(
                                    "Health", true, "Kind", "Bite", 8, 1, 2, 4, 2, Map.of("Critical", 0.5)));
            assertThat(report.html()).contains("Health lost", "Critical 50.0%");
        }
    }
}

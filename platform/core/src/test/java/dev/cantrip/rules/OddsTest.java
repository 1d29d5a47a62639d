package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.cantrip.chance.Odds;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.StoppedException;
import dev.cantrip.world.Dice;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.Random;
import dev.cantrip.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class OddsTest extends Fixture {
    private final Random random = world.random();
    private int runs;

    private Odds odds(Supplier<?> code) {
        runs = 0;
        return Odds.of(world, () -> {
            runs++;
            return code.get();
        });
    }

    @Test
    void aRollAgreesWithCountingEveryFaceEvenIfItIsPartlyForced() {
        var seeded = new SplittableRandom(7);
        for (int round = 0; round < 300; round++) {
            var text = new StringBuilder("2");
            for (int left = 1 + seeded.nextInt(6); left > 0; ) {
                int count = 1 + seeded.nextInt(left);
                left -= count;
                text.append(seeded.nextBoolean() ? "+" : "-")
                        .append(count)
                        .append('d')
                        .append(1 + seeded.nextInt(5));
                if (seeded.nextInt(4) > 0) {
                    text.append(seeded.nextBoolean() ? "kh" : "kl").append(1 + seeded.nextInt(count));
                }
            }
            Dice dice = Dice.of(text.toString());
            int[] faces = new int[dice.count()];
            List<Integer> forced = new ArrayList<>();
            for (int die = 0, some = round % 2 * seeded.nextInt(faces.length); die < some; die++) {
                faces[die] = 1 + seeded.nextInt(dice.sides(die));
                forced.add(faces[die]);
            }
            Map<Long, Double> counted = new TreeMap<>();
            count(dice, faces, forced.size(), 1, counted);
            world.force("s", forced);

            Odds odds = odds(() -> random.roll(dice, "s"));

            assertThat(runs).as("%s after %s", dice, forced).isEqualTo(counted.size());
            counted.forEach((total, probability) -> assertThat(odds.probability(total))
                    .as("%s from %s after %s", total, dice, forced)
                    .isCloseTo(probability, within(1e-12)));
        }
    }

    private static void count(Dice dice, int[] faces, int die, double probability, Map<Long, Double> totals) {
        if (die == faces.length) {
            totals.merge(dice.total(faces), probability, Double::sum);
            return;
        }
        for (int face = 1; face <= dice.sides(die); face++) {
            faces[die] = face;
            count(dice, faces, die + 1, probability / dice.sides(die), totals);
        }
    }

    @Test
    void aThousandDiceBranchOnceForEachTotal() {
        Odds all = odds(() -> random.roll("1000d6", "s"));
        assertThat(List.of(runs, all.outcomes().size())).containsOnly(5001);
        assertThat(all.mean()).isCloseTo(3500, within(1e-7));
        assertThat(all.outcomes()).allMatch(each -> each.probability() > 0);
        // The die that is dropped is all but certain to be a 1.
        assertThat(odds(() -> random.roll("1000d6kh999", "s")).mean()).isCloseTo(3499, within(1e-6));
        assertThat(odds(() -> random.roll("1000d1000kl1", "s")).probability(1))
                .isCloseTo(1 - Math.pow(0.999, 1000), within(1e-10));
        assertThat(odds(() -> random.roll("100d6", "s")).probability(600))
                .isCloseTo(Math.pow(6, -100), withinPercentage(1e-9));
    }

    @Test
    void pickWeightedAndShuffleAreExact() {
        Odds loot = odds(() -> random.weighted(List.of(997, 0, 3), weight -> weight, "s"));
        assertThat(loot.outcomes()).containsExactly(new Odds.Outcome(3.0, 0.003), new Odds.Outcome(997.0, 0.997));
        Odds order = odds(() -> String.join("", random.shuffle(List.of("a", "b", "c"), "s")));
        assertThat(order.outcomes())
                .extracting(Odds.Outcome::value)
                .containsExactly("abc", "acb", "bac", "bca", "cab", "cba");
        assertThat(order.probability("bca")).isCloseTo(1.0 / 6, within(1e-15));
        assertThat(odds(() -> random.pick(List.of(1, 1, 4), "s")).mean()).isCloseTo(2, within(1e-15));
        assertThat(loot.isExact() && order.isExact()).isTrue();
        assertThatThrownBy(order::mean).hasMessageContaining("no mean");
    }

    @Test
    void whatCannotHappenIsNotRun() {
        Odds odds = odds(() -> random.chance(0, "s") || !random.chance(1, "s") || random.chance(-1, "s"));
        assertThat(odds.outcomes()).containsExactly(new Odds.Outcome(false, 1));
        assertThat(runs).isOne();
    }

    @Test
    void aDrawThatIsTakenBackFallsTheSameWayAgain() {
        Odds same = odds(() -> random.withoutDrawing(() -> random.integer(1, 6, "s")) == random.integer(1, 6, "s"));
        assertThat(same.outcomes()).containsExactly(new Odds.Outcome(true, 1));
        assertThat(same.isExact()).isTrue();
        Odds different = odds(() -> {
            Snapshot before = world.snapshot();
            random.chance(0.5, "s");
            world.restore(before);
            return random.chance(0.25, "s");
        });
        assertThat(different.isExact()).isFalse();
    }

    @Test
    void oddsNest() {
        Odds odds = odds(() -> {
            String dice = "d" + random.roll("d3", "s");
            return Odds.of(world, () -> random.roll(dice, "s")).mean();
        });
        assertThat(odds.mean()).isCloseTo((1 + 1.5 + 2) / 3, within(1e-12));
    }

    @Test
    void theWorldIsPutBackAfterAFailureAndNoObserverHears() {
        game.observe(EntityEvent.class, event -> log.add("observer"));
        String hash = world.hash();
        assertThatThrownBy(() -> odds(() -> {
                    goblin.destroy();
                    world.advance(1);
                    if (random.roll("d6", "s") == 4) {
                        throw new IllegalStateException("four");
                    }
                    return 0;
                }))
                .hasMessage("four");
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(log).isEmpty();
        goblin.destroy();
        assertThat(log).containsExactly("observer");
    }

    @Test
    void itIsRefusedWhereASnapshotIs() {
        game.on(EntityEvent.class, event -> odds(() -> 1));
        assertThatThrownBy(goblin::destroy).hasMessageContaining("Working out odds is not possible inside");
    }

    @Test
    void codeThatDoesNotRepeatItselfIsAMistake() {
        assertThatThrownBy(() -> odds(() -> random.roll("d" + (runs + 1), "s")))
                .hasMessageContaining("one run drew the roll 'd2' from 's', the next drew the roll 'd3' from 's'");
        assertThatThrownBy(() -> odds(() -> runs == 1 && random.chance(0.5, "")))
                .hasMessageContaining("one run drew a chance of 50%, the next drew nothing");
    }

    @Test
    void tooManyBranchesAreRefusedLongBeforeAMillionRuns() {
        List<Supplier<?>> vast = List.of(
                () -> random.integer(0, 1e6, "s"),
                () -> random.roll("1000d1000000", "s"),
                () -> random.roll("1000d1000kh500", "s"),
                () -> random.next("s") + random.next("s") + random.next("s") + random.next("s"),
                () -> {
                    int twenties = 0;
                    while (random.roll("d20", "s") == 20) {
                        twenties++;
                    }
                    return twenties;
                },
                () -> {
                    try {
                        return random.integer(0, 1e9, "s");
                    } catch (CantripException caught) {
                        return 0;
                    }
                });
        for (Supplier<?> code : vast) {
            assertThatThrownBy(() -> odds(code)).hasMessageContaining("'cantrip sim'");
            assertThat(runs).isLessThan(10_000);
        }
    }

    @Test
    void anInterruptStopsItBetweenCalls() {
        String hash = world.hash();
        assertThatThrownBy(() -> odds(() -> {
                    long face = random.roll("d100", "s");
                    if (runs == 3) {
                        world.interrupt();
                    }
                    world.advance(1);
                    return face;
                }))
                .isInstanceOf(StoppedException.class);
        assertThat(runs).isEqualTo(3);
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(odds(() -> random.roll("d2", "s")).mean()).isEqualTo(1.5);
    }
}

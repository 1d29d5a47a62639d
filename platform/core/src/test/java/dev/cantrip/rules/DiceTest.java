package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.error.CantripException;
import dev.cantrip.world.Game;
import dev.cantrip.world.Random;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceTest extends Fixture {
    private final Random random = world.random();

    @Test
    void eachDrawIsMadeOfThePlainOnes() {
        World twin = Game.with().world();
        Random plain = twin.random();
        for (int round = 0; round < 50; round++) {
            double first = plain.integer(1, 6, "s") + plain.integer(1, 6, "s");
            double lower = Math.min(plain.integer(1, 20, "s"), plain.integer(1, 20, "s"));
            assertThat((double) random.roll(" 2d6 - 2d20kl1 + 3 ", "s")).isEqualTo(first - lower + 3);
            assertThat(random.pick(List.of(0, 1, 2), "s")).isEqualTo((int) plain.integer(0, 2, "s"));
            assertThat(random.weighted(List.of(3, 0, 1), weight -> weight, "s"))
                    .isEqualTo(plain.next("s") * 4 < 3 ? 3 : 1);
            List<String> items = new ArrayList<>(List.of("a", "b", "c"));
            List<String> shuffled = random.shuffle(items, "s");
            Collections.swap(items, 2, (int) plain.integer(0, 2, "s"));
            Collections.swap(items, 1, (int) plain.integer(0, 1, "s"));
            assertThat(shuffled).isEqualTo(items);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''            | must be a sum of whole numbers and dice
            2d            | must be a sum
            2d6*2         | must be a sum
            2d6+          | must be a sum
            2 d6          | must be a sum
            1.5           | must be a sum
            4d6kh         | must be a sum
            0d6           | 1 or more before its 'd'
            d0            | no sides
            2d6kh3        | cannot keep 3 of 2 dice
            2d6kl0        | cannot keep 0 of 2 dice
            500d6+501d4   | limit of 1,000 dice
            d99999999999  | limit of 1,000,000,000
            """)
    void aBadRollIsAMistakeThatDrawsNothing(String dice, String sentence) {
        String hash = world.hash();
        assertThatThrownBy(() -> random.roll(dice, "s"))
                .isInstanceOf(CantripException.class)
                .hasMessageContaining(sentence);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aForcedResultThatDoesNotFitUsesUpNothing() {
        world.force("s", List.of(1, 7));
        assertThatThrownBy(() -> random.roll("2d6", "s"))
                .hasMessageContaining("forced to 7, but is drawn as a whole number from 1 to 6");
        assertThatThrownBy(() -> random.shuffle(List.of(1, 2, 3), "s")).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> world.force("s", List.of(1, "two"))).hasMessageContaining("not 'two'");
        assertThat(random.forced()).isEqualTo(Map.of("s", List.of(1.0, 7.0)));
    }

    @Test
    void aQueryPutsBackWhatItTookFromAList() {
        world.force("s", List.of(true, false));
        assertThat(random.withoutDrawing(() -> random.chance(0, "s"))).isTrue();
        assertThat(List.of(random.chance(0, "s"), random.chance(1, "s"), random.chance(1, "s")))
                .containsExactly(true, false, true);
    }

    @Test
    void aListThatIsUsedUpLeavesNoTrace() {
        String hash = world.hash();
        world.force("s", List.of(2, 3));
        assertThat(random.roll("2d4", "s")).isEqualTo(5);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aRestoreOrAReloadAtAnyPointChangesNoDraw() {
        List<Function<Random, Object>> draws = List.of(
                from -> from.roll("3d6kh2", "s"),
                from -> from.pick(List.of("a", "b"), "s"),
                from -> from.shuffle(List.of(1, 2, 3), "s"),
                from -> from.chance(0.5, "s"));
        var seeded = new SplittableRandom(1);
        World steady = Game.with().world();
        World disturbed = Game.with().world();
        for (int step = 0; step < 300; step++) {
            if (seeded.nextInt(4) == 0) {
                List<Integer> ones = Collections.nCopies(seeded.nextInt(8), 1);
                steady.force("s", ones);
                disturbed.force("s", ones);
            }
            Function<Random, Object> draw = draws.get(seeded.nextInt(draws.size()));
            Snapshot before = disturbed.snapshot();
            var unused = draw.apply(disturbed.random());
            disturbed.restore(Snapshot.of(before.data()));
            disturbed.game().load(Source.named("other"));
            assertThat(draw.apply(disturbed.random())).isEqualTo(draw.apply(steady.random()));
            assertThat(disturbed.hash()).isEqualTo(steady.hash());
        }
    }
}

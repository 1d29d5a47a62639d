package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.Snapshot;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The clock, the order within an instant, and random streams. */
class TimeAndChanceTest extends Fixture {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 30, 60, 144, 1000})
    void stepsThatAddUpGiveTheSameResult(int perSecond) {
        apply(burn(2.5).chance(1).execute((in, out) -> out.add(MANA, in.random().next("roll"))));
        Snapshot start = world.snapshot();
        world.advance(3);
        String inOneStep = world.hash();
        world.restore(start);
        for (int i = 0; i < 3 * perSecond; i++) {
            world.advance(1.0 / perSecond);
        }
        assertThat(world.hash()).isEqualTo(inOneStep);
        assertThat(goblin.get(HEALTH)).isEqualTo(98);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY, 1e300})
    void aBadStepIsAMistake(double seconds) {
        mistake(() -> world.advance(seconds), "A step");
        assertThat(world.time()).isZero();
    }

    @Test
    void anInstantRunsTicksThenExpiriesThenRunsOldestFirst() {
        grant(Ability.named("Cast")
                        .commitAt(1)
                        .cost(MANA, 1)
                        .period(1)
                        .tick(run -> log.add("run tick"))
                        .timeline(1, run -> log.add("step")))
                .activate("Cast");
        apply(instant("Old").duration(1));
        apply(burn(1));
        apply(lasting("Sap", Modifier.subtract(ARMOR, 1)).period(1));
        hear(EffectEvent.class, AttributeEvent.class, AbilityEvent.class);
        world.advance(1);
        assertThat(log)
                .containsExactly(
                        "Health 100>99",
                        "Armor 20>19",
                        "Old EXPIRED 1",
                        "Burn EXPIRED 1",
                        "Mana 50>49",
                        "run tick",
                        "step",
                        "Cast ENDED");
    }

    @Test
    void advanceUntilLooksNowAndAfterEachWholeInstant() {
        apply(burn(9).modifiers(Modifier.subtract(MANA, 1)));
        apply("Burn");
        assertThat(world.advanceUntil(() -> true, 5)).isTrue();
        assertThat(world.time()).isZero();
        assertThat(world.advanceUntil(() -> goblin.get(HEALTH) <= 97, 5)).isTrue();
        assertThat(List.of(world.time(), goblin.get(HEALTH))).containsExactly(2.0, 96.0);
        assertThat(world.advanceUntil(() -> false, 0.5)).isFalse();
        assertThat(world.time()).isEqualTo(2.5);
    }
    /** The JDK's SplittableRandom is SplitMix64, and the hashes are FNV-1a's published ones. */
    @ParameterizedTest
    @CsvSource({"'', cbf29ce484222325", "a, af63dc4c8601ec8c", "foobar, 85944171f73967e8"})
    void aStreamIsSplitMixFromTheSeedAndItsName(String stream, String hash) {
        SplittableRandom expected = new SplittableRandom(42 ^ Long.parseUnsignedLong(hash, 16));
        world.seed(42);
        assertThat(world.random().next(stream)).isEqualTo(expected.nextDouble());
        world.random().next("another");
        assertThat(world.random().range(3, 8, stream)).isEqualTo(3 + expected.nextDouble() * 5);
        assertThat(world.random().integer(1, 6, stream)).isEqualTo(1 + Math.floor(expected.nextDouble() * 6));
        assertThat(world.random().chance(0.5, stream)).isEqualTo(expected.nextDouble() < 0.5);
    }

    @Test
    void aForcedResultIsReturnedAsItIsAndDrawsNothing() {
        world.force("a", 6);
        assertThat(world.random().integer(1, 6, "a")).isEqualTo(6);
        world.free("a");
        assertThat(world.random().next("a")).isEqualTo(new SplittableRandom(0xaf63dc4c8601ec8cL).nextDouble());
    }

    @Test
    void resetRestartsTheClockAndTheStreamsAndKeepsTheSeed() {
        world.seed(7);
        double first = world.random().next("");
        world.advance(3);
        world.reset();
        assertThat(world.time()).isZero();
        assertThat(world.entities()).isEmpty();
        assertThat(goblin.exists()).isFalse();
        assertThat(world.random().next("")).isEqualTo(first);
    }
}

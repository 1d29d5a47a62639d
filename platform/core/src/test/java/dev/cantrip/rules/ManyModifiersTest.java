package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.ExecutionEntry;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An attribute with more modifiers of one op than are combined one by one. */
class ManyModifiersTest extends Fixture {
    private record Held(Op op, double magnitude, ActiveEffect effect) {}

    private Held put(Entity entity, Attribute attribute, Op op, double magnitude) {
        String name = op.word() + attribute;
        if (game.registry().find(Effect.KIND, name).isEmpty()) {
            define(lasting(name, Modifier.of(attribute, op, Magnitude.param("By"))));
        }
        SpecOptions options = SpecOptions.DEFAULT.param("By", magnitude);
        return new Held(
                op, magnitude, Effects.of(entity).apply(name, options).active().orElseThrow());
    }

    private void repeat(int times, Attribute attribute, Op op, double magnitude) {
        IntStream.range(0, times).forEach(i -> put(goblin, attribute, op, magnitude));
    }

    @ParameterizedTest
    @CsvSource({"Armor, 20, 1", "Speed, 100, 2", "Speed, -7, 3", "Speed, 0, 4"})
    void theyComeToTheFormulaAndToTheSameBitsWhateverCameAndWent(String name, double base, long seed) {
        Attribute attribute = Attribute.of(name);
        goblin.setBase(attribute, base);
        List<Op> ops = List.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.COMPOUND, Op.ADD_FINAL);
        SplittableRandom random = new SplittableRandom(seed);
        List<Held> held = new ArrayList<>();
        for (int step = 0; step < 1600; step++) {
            if (!held.isEmpty() && random.nextInt(10) < (step % 800 < 500 ? 1 : 9)) {
                held.remove(random.nextInt(held.size())).effect.remove();
            } else {
                Op op = ops.get(random.nextInt(ops.size()));
                double typical = op == Op.ADD || op == Op.SUBTRACT || op == Op.ADD_FINAL ? 0 : 1;
                held.add(put(goblin, attribute, op, typical + (random.nextInt(200) - 60) / 997.0));
            }
            if (step % 20 == 0) {
                double expected = exactly(base, attribute.equals(SPEED) ? counting(base, held) : held);
                assertThat(goblin.get(attribute)).isCloseTo(expected, within(1e-11 * (1 + Math.abs(expected))));

                Entity twin = world.spawn(VITALS, LEGS);
                twin.setBase(attribute, base);
                held.forEach(each -> put(twin, attribute, each.op, each.magnitude));
                assertThat(goblin.get(attribute)).isEqualTo(twin.get(attribute));
                twin.destroy();
            }
        }
    }

    /** All but those that lower the base, and the oldest of those that lower it most. */
    private static List<Held> counting(double base, List<Held> held) {
        Held strongest = held.stream()
                .min(Comparator.comparingDouble(each -> each.op.apply(base, each.magnitude) - base))
                .orElse(null);
        return held.stream()
                .filter(each -> each.equals(strongest) || each.op.apply(base, each.magnitude) >= base)
                .toList();
    }

    private static double exactly(double base, List<Held> held) {
        BigDecimal product = held.stream()
                .filter(each -> each.op == Op.COMPOUND)
                .map(each -> new BigDecimal(each.magnitude))
                .reduce(BigDecimal.ONE, (a, b) -> a.multiply(b, MathContext.DECIMAL128));
        double divisor = 1 + sum(held, Op.DIVIDE, 1);
        return (base + sum(held, Op.ADD, 0) - sum(held, Op.SUBTRACT, 0))
                        * Math.max(0, 1 + sum(held, Op.MULTIPLY, 1))
                        / (divisor > 0 ? divisor : 1)
                        * product.doubleValue()
                + sum(held, Op.ADD_FINAL, 0);
    }

    private static double sum(List<Held> held, Op op, int less) {
        return held.stream()
                .filter(each -> each.op == op)
                .map(each -> new BigDecimal(each.magnitude).subtract(new BigDecimal(less)))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .doubleValue();
    }

    @Test
    void thirtyTwoAreAddedOldestFirstAmongManyOfAnotherOp() {
        repeat(100, ARMOR, Op.ADD_FINAL, 0);
        double sum = 0;
        for (int i = 0; i < 32; i++) {
            put(goblin, ARMOR, Op.ADD, 1e6 / (i + 3));
            sum += 1e6 / (i + 3);
        }
        assertThat(goblin.get(ARMOR)).isEqualTo(20 + sum);
    }

    @Test
    void doublingsAndHalvingsDoNotOverflowOnTheWay() {
        for (int i = 0; i < 1100; i++) {
            put(goblin, ARMOR, Op.COMPOUND, 2);
            put(goblin, ARMOR, Op.COMPOUND, 0.5);
        }
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
    }

    @Test
    void theNewestOfManyOverridesWinsUnlessItIsOutweighed() {
        List<Held> armor = IntStream.range(0, 50)
                .mapToObj(i -> put(goblin, ARMOR, Op.OVERRIDE, i * 7 % 50))
                .toList();
        armor.get(49).effect.remove();
        assertThat(goblin.get(ARMOR)).isEqualTo(48 * 7 % 50);

        put(goblin, SPEED, Op.OVERRIDE, 10);
        Held haste = put(goblin, SPEED, Op.OVERRIDE, 150);
        repeat(40, SPEED, Op.OVERRIDE, 60);
        assertThat(goblin.get(SPEED)).isEqualTo(150);
        haste.effect.remove();
        assertThat(goblin.get(SPEED)).isEqualTo(10);
    }

    @Test
    void theOldestOfManyEquallyStrongSlowsCounts() {
        put(goblin, SPEED, Op.MULTIPLY, 4);
        // Alone, each of these stops it.
        Held oldest = put(goblin, SPEED, Op.MULTIPLY, -1);
        put(goblin, SPEED, Op.SUBTRACT, 100);
        repeat(20, SPEED, Op.MULTIPLY, 0);
        repeat(20, SPEED, Op.MULTIPLY, -2);
        assertThat(goblin.get(SPEED)).isEqualTo(100 * (1 + 3 - 2));
        oldest.effect.remove();
        assertThat(goblin.get(SPEED)).isZero();
    }

    @Test
    void aSnapshotAndALiveReadHaveTheSameBitsWithAgainstAndScopedModifiers() {
        define(lasting("Ward", Modifier.add(ARMOR, Magnitude.param("By")).against(tag("Fire"))));
        define(lasting("Bane", Modifier.add(ARMOR, 1000).against(tag("Kind.Undead"))));
        for (int i = 1; i <= 60; i++) {
            put(goblin, ARMOR, Op.ADD, i / 7.0);
            effects.apply("Ward", SpecOptions.DEFAULT.param("By", i / 11.0));
            apply("Bane");
        }
        List<Double> read = new ArrayList<>();
        game.define(
                Execution.named("live").runs((in, out) -> read.add(in.target().get(ARMOR))));
        game.define(Execution.named("then")
                .snapshotTarget(ARMOR)
                .runs((in, out) -> read.add(in.target().get(ARMOR))));
        double current = goblin.get(ARMOR);
        apply(instant("Flame")
                .tags("Fire")
                .execute(ExecutionEntry.of("live").scopedTarget(Modifier.add(ARMOR, 0.3)))
                .execute(ExecutionEntry.of("then").scopedTarget(Modifier.add(ARMOR, 0.3))));

        assertThat(read.get(0))
                .isEqualTo(read.get(1))
                .isCloseTo(20 + 1830 / 7.0 + 1830 / 11.0 + 0.3, withinPercentage(1e-10));
        put(goblin, ARMOR, Op.ADD, 5).effect.remove();
        assertThat(goblin.get(ARMOR)).isEqualTo(current);
    }

    @Test
    void aRestoredAndAReloadedWorldHaveTheSameBits() {
        List<Held> held = IntStream.range(0, 200)
                .mapToObj(i -> put(goblin, ARMOR, i % 2 == 0 ? Op.ADD : Op.COMPOUND, 1 + 1.0 / (i + 3)))
                .toList();
        IntStream.range(0, 50).forEach(i -> held.get(i * 3).effect.remove());
        var snapshot = world.snapshot();
        held.get(1).effect.remove();
        String hash = world.hash();

        world.restore(snapshot);
        held.get(1).effect.remove();
        assertThat(world.hash()).isEqualTo(hash);
        game.redefine(Calculation.named("unused").computes(in -> 0));
        game.redefine(Calculation.named("unused").computes(in -> 1));
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void anExplanationSaysWhichOfManyCounts() {
        repeat(40, SPEED, Op.MULTIPLY, 0.9);
        put(goblin, SPEED, Op.MULTIPLY, 0.5);
        repeat(40, SPEED, Op.MULTIPLY, 0.9);
        assertThat(Explanations.explain(goblin, SPEED)
                        .render()
                        .lines()
                        .filter(line -> !line.contains("does not count")))
                .satisfiesExactly(
                        title -> assertThat(title).contains("= 50"),
                        base -> assertThat(base).contains("100"),
                        slow -> assertThat(slow).contains("×0.5"));
    }
}

package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Op;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An entity with more effects than are searched or added up one by one. */
class ManyEffectsTest extends Fixture {
    private record Held(ActiveEffect effect, Op op, int channel, double magnitude, boolean whileBurning) {}

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 0.1})
    void modifiersComeToTheBitsOfAddingThemOldestFirst(double unit) {
        List<Op> ops = List.of(Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.COMPOUND, Op.ADD_FINAL);
        for (Op op : ops) {
            for (int channel = 0; channel < 2; channel++) {
                Modifier modifier = Modifier.of(ARMOR, op, Magnitude.param("P")).channel(channel);
                define(lasting(op.word() + channel + false, modifier));
                define(lasting(op.word() + channel + true, modifier.when(tag("State.Burning"))));
            }
        }
        SplittableRandom random = new SplittableRandom(1);
        List<Held> held = new ArrayList<>();
        for (int step = 0; step < 3000; step++) {
            double magnitude = 1 + random.nextInt(4) + (random.nextInt(40) == 0 ? unit : 0);
            int which = random.nextInt(step % 600 < 400 ? 100 : 12);
            if (which < held.size()) {
                Held chosen = held.get(which);
                if (random.nextInt(4) == 0) {
                    chosen.effect.setParam("P", magnitude);
                    held.set(which, new Held(chosen.effect, chosen.op, chosen.channel, magnitude, chosen.whileBurning));
                } else {
                    held.remove(which).effect.remove();
                }
            } else if (random.nextInt(20) > 0) {
                Op op = ops.get(random.nextInt(ops.size()));
                int channel = random.nextInt(2);
                boolean whileBurning = random.nextInt(5) == 0;
                Applied applied =
                        effects.apply(op.word() + channel + whileBurning, SpecOptions.DEFAULT.param("P", magnitude));
                held.add(new Held(applied.active().orElseThrow(), op, channel, magnitude, whileBurning));
            } else if (goblin.has("State.Burning")) {
                goblin.removeTag("State.Burning");
            } else {
                goblin.addTag("State.Burning");
            }
            assertThat(goblin.get(ARMOR)).isEqualTo(channel(held, 1, channel(held, 0, 20)));
        }
    }

    private double channel(List<Held> held, int channel, double input) {
        Map<Op, Double> totals = new HashMap<>();
        for (Held each : held) {
            if (each.channel == channel && (!each.whileBurning || goblin.has("State.Burning"))) {
                boolean factor = each.op == Op.MULTIPLY || each.op == Op.DIVIDE;
                totals.merge(
                        each.op, each.magnitude - (factor ? 1 : 0), (a, b) -> each.op == Op.COMPOUND ? a * b : a + b);
            }
        }
        ToDoubleFunction<Op> sum = op -> totals.getOrDefault(op, 0.0);
        return (input + sum.applyAsDouble(Op.ADD) - sum.applyAsDouble(Op.SUBTRACT))
                        * (1 + sum.applyAsDouble(Op.MULTIPLY))
                        / (1 + sum.applyAsDouble(Op.DIVIDE))
                        * totals.getOrDefault(Op.COMPOUND, 1.0)
                + sum.applyAsDouble(Op.ADD_FINAL);
    }

    @Test
    void aModifierAgainstATagCountsAmongManyOnlyInAReadAgainstIt() {
        define(lasting("Plate", Modifier.add(ARMOR, 1)));
        IntStream.range(0, 30).forEach(i -> apply("Plate"));
        apply(lasting("Ward", Modifier.add(ARMOR, 7).against(tag("Fire"))));
        assertThat(goblin.get(ARMOR)).isEqualTo(50);

        apply(instant("Flame", Modifier.subtract(HEALTH, Magnitude.target(ARMOR)))
                .tags("Fire"));
        assertThat(goblin.get(HEALTH)).isEqualTo(100 - 57);
    }

    @Test
    void theNewestOverrideAmongManyWinsUntilItEnds() {
        define(lasting("Plate", Modifier.add(ARMOR, 1)));
        ActiveEffect older = start(lasting("Older", Modifier.of(ARMOR, Op.OVERRIDE, 3)));
        IntStream.range(0, 30).forEach(i -> apply("Plate"));
        ActiveEffect newer = start(lasting("Newer", Modifier.of(ARMOR, Op.OVERRIDE, 4)));
        assertThat(goblin.get(ARMOR)).isEqualTo(4);
        newer.remove();
        assertThat(goblin.get(ARMOR)).isEqualTo(3);
        older.remove();
        assertThat(goblin.get(ARMOR)).isEqualTo(50);
    }

    @Test
    void eachOfManySourcesStacksOntoItsOwnInstance() {
        Effect mark = define(lasting("Mark").stacking(Stacking.bySource()));
        Effect chill = define(lasting("Chill").stacking(Stacking.byTarget()));
        List<Entity> sources = Stream.generate(() -> world.spawn()).limit(40).toList();
        for (int round = 0; round < 2; round++) {
            for (Entity source : sources) {
                effects.apply(mark, source);
                effects.apply(chill, source);
            }
        }
        effects.find("Mark", sources.get(30)).orElseThrow().remove();
        effects.apply(mark, sources.get(30));

        assertThat(effects.active()).hasSize(41);
        assertThat(effects.find("Chill").orElseThrow().stacks()).isEqualTo(80);
        assertThat(sources)
                .allSatisfy(source -> assertThat(
                                effects.find("Mark", source).orElseThrow().stacks())
                        .isEqualTo(source.equals(sources.get(30)) ? 1 : 2));
    }

    @Test
    void whenAReloadMakesAnEffectStackItsOldestInstanceTakesTheStacks() {
        define(lasting("Mark"));
        IntStream.range(0, 20).forEach(i -> apply("Mark"));
        game.redefine(lasting("Mark").stacking(Stacking.byTarget()).build());
        List<ActiveEffect> marks = effects.active();

        assertThat(apply("Mark").active()).containsSame(marks.get(0));
        marks.get(0).remove();
        assertThat(apply("Mark").active()).containsSame(marks.get(1));
    }
}

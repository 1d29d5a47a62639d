package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Hit;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Params;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** To save memory, entities pack their values and effects share their specs. Neither may show. */
class PackingTest extends Fixture {

    /** Values are packed in one way up to 64 attributes, and in another past that. Legs adds one, ahead of them or after. */
    @ParameterizedTest
    @ValueSource(ints = {1, 5, 63, 64, 65, 130})
    void eachAttributeKeepsItsOwnValuesWhateverHappensToTheOthers(int size) {
        List<Attribute> names =
                IntStream.range(0, size).mapToObj(i -> Attribute.of("A" + i)).toList();
        AttributeSet.Builder set = AttributeSet.named("Many");
        names.forEach(name -> set.with(name.name(), 0));
        Entity entity = world.spawn("many", LEGS, game.define(set.build()));
        List<Effect> buffs = IntStream.range(0, size)
                .mapToObj(i -> define(lasting("Buff" + i, Modifier.add(names.get(i), i + 1))))
                .toList();
        double[] bases = new double[size];
        int[] buffed = new int[size];
        Random random = new Random(size);
        for (int step = 0; step < 400; step++) {
            int i = random.nextInt(size);
            int action = random.nextInt(20);
            if (action < 7) {
                bases[i] = random.nextInt(1000);
                entity.setBase(names.get(i), bases[i]);
            } else if (action < 14) {
                buffed[i]++;
                Effects.of(entity).apply(buffs.get(i));
            } else if (action < 18) {
                buffed[i] = 0;
                Effects.of(entity).remove("Buff" + i);
            } else if (action == 18) {
                world.restore(world.snapshot());
            } else if (entity.hasSet("Legs")) {
                entity.removeSet("Legs");
            } else {
                entity.addSet("Legs");
            }
            assertThat(names.stream().mapToDouble(entity::base).toArray()).isEqualTo(bases);
            assertThat(names.stream().mapToDouble(entity::get).toArray())
                    .isEqualTo(IntStream.range(0, size)
                            .mapToDouble(each -> bases[each] + buffed[each] * (each + 1))
                            .toArray());
        }
    }

    @Test
    void effectsStayInOrderWhicheverOfThemEnds() {
        Effect mark = define(lasting("Mark"));
        List<ActiveEffect> expected = new ArrayList<>();
        Random random = new Random(1);
        for (int step = 0; step < 300; step++) {
            if (random.nextInt(6) >= expected.size()) {
                expected.add(effects.apply(mark).active().orElseThrow());
            } else {
                expected.remove(random.nextInt(expected.size())).remove();
            }
            assertThat(effects.active()).isEqualTo(expected);
        }
    }

    @Test
    void effectsAppliedAlikeEachTickFromTheirOwnSource() {
        Effect burn = define(burn(10));
        effects.apply(burn, hero);
        effects.apply(burn, goblin);
        game.on(Hit.class, hit -> log.add(hit.source().name()));
        world.advance(1);
        world.restore(world.snapshot());
        world.advance(1);
        assertThat(log).containsExactly("hero", "goblin", "hero", "goblin");
    }

    @Test
    void aParamSetOnOneOfTwoEffectsAppliedAlikeLeavesTheOtherAlone() {
        Effect shield = define(lasting("Shield").params(Params.of("left", 10)));
        ActiveEffect first = effects.apply(shield, hero).active().orElseThrow();
        ActiveEffect second = effects.apply(shield, hero).active().orElseThrow();
        first.setParam("left", 3);
        ActiveEffect third =
                effects.apply(shield, SpecOptions.from(hero)).active().orElseThrow();
        assertThat(List.of(first, second, third))
                .extracting(each -> each.params().get("left"))
                .containsExactly(3.0, 10.0, 10.0);
    }
}

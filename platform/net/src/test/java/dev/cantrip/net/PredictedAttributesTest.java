package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Rounding;
import dev.cantrip.attribute.WhenMaxChanges;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A client rounds, and keeps a share of a maximum, as the server will. */
class PredictedAttributesTest {
    private static Source rules(double growth) {
        AttributeOptions life = AttributeOptions.base(61)
                .max("Most")
                .whenMaxChanges(WhenMaxChanges.SHARE)
                .round(Rounding.DOWN);
        return Source.named("pool")
                .add(
                        AttributeSet.named("Pool")
                                .with("Life", life)
                                .with("Most", 100)
                                .with("Might", AttributeOptions.base(3).round(Rounding.UP))
                                .build(),
                        Effect.named("Grown")
                                .untilRemoved()
                                .modifiers(
                                        Modifier.multiply(Attribute.of("Most"), growth),
                                        Modifier.multiply(Attribute.of("Might"), growth))
                                .build(),
                        Ability.named("Grow")
                                .net(Ability.Net.PREDICTED)
                                .duration(9)
                                .effects("Grown")
                                .build());
    }

    @ParameterizedTest
    @CsvSource({"1.5, 91, 5", "0.5, 30, 2"})
    void thePredictedValuesNeedNoCorrection(double growth, double life, double might) {
        Table table = new Table();
        table.game.load(rules(growth));
        Table.Visitor ann = table.connect("ann", NetOptions.defaults(), game -> game.load(rules(growth)));
        table.step(1);
        Entity real = table.entity("ann");
        real.addSet("Pool");
        Abilities.of(real).grant("Grow");
        table.step(1);
        ann.lag(5);

        ann.activate("Grow");
        assertThat(ann.me().get("Life")).isEqualTo(life);
        assertThat(ann.me().get("Might")).isEqualTo(might);
        table.step(12);

        assertThat(real.get("Life")).isEqualTo(life);
        assertThat(ann.values("Life")).containsExactly(life);
        assertThat(ann.values("Might")).containsExactly(might);
    }
}

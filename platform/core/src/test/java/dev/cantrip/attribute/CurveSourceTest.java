package dev.cantrip.attribute;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.Origin;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Game;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CurveSourceTest {
    @Test
    void explanationsNameTheFileRowAndInterpolation() {
        Attribute armor = Attribute.of("Armor");
        AttributeSet stats =
                AttributeSet.named("Stats").with("Armor", 1).with("Level", 2).build();
        Curve flat = Curve.linear(Map.of(1, 10, 3, 30)).asRow("Flat", Origin.of("Armor.csv", 2));
        Curve scale = Curve.step(Map.of(1, 4, 3, 5)).asRow("Scale", Origin.of("Armor.csv", 3));
        Effect ward = Effect.named("Ward")
                .untilRemoved()
                .modifiers(
                        Modifier.add(armor, Magnitude.of(flat)),
                        Modifier.add(
                                armor, Magnitude.target(Attribute.of("Level")).coefficient(scale)))
                .build();
        Game game = Game.with(stats, ward);
        game.trace().enable(true);
        Entity entity = game.world().spawn(stats);

        Effects.of(entity).apply(ward, SpecOptions.DEFAULT.level(2));

        assertThat(entity.get(armor)).isEqualTo(1 + 20 + 4 * 2);
        assertThat(new String[] {
                    Explanations.explain(game.world()),
                    Explanations.explain(entity, armor).render()
                })
                .allSatisfy(text -> assertThat(text)
                        .contains("row 'Flat' of Armor.csv:2, linear", "row 'Scale' of Armor.csv:3, step"));
    }
}

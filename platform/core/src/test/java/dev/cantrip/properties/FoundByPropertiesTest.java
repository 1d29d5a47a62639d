package dev.cantrip.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import org.junit.jupiter.api.Test;

/** The smallest form of what a long run of the properties has turned up. */
class FoundByPropertiesTest {
    @Test
    void anEndedEffectWhoseModifiersReadEachOtherFollowsNothing() {
        Attribute health = Attribute.of("Health");
        Attribute power = Attribute.of("Power");
        AttributeSet body =
                AttributeSet.named("Body").with("Health", 100).with("Power", 10).build();
        Effect both = Effect.named("Both")
                .untilRemoved()
                .modifiers(Modifier.add(health, 1), Modifier.add(power, Magnitude.target(health)))
                .build();
        Effect back = Effect.named("Back")
                .untilRemoved()
                .modifiers(Modifier.add(health, Magnitude.target(power)))
                .build();
        Entity hero = Game.with(body, both, back).world().spawn(body, both);

        Effects.of(hero).remove("Both");
        Effects.of(hero).apply(back);

        assertThat(hero.get(health)).isEqualTo(110);
    }
}

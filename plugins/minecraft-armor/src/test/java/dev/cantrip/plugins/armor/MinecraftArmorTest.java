package dev.cantrip.plugins.armor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MinecraftArmorTest {
    private static final Effect HIT =
            Effect.named("Hit").execute(new MinecraftArmor()::execute).build();

    private static AttributeSet.Builder mob() {
        return AttributeSet.named("Mob").with("Health", 100);
    }

    private static double taken(double damage, AttributeSet.Builder defences) {
        AttributeSet set = defences.build();
        try (Game game = Game.with(set, HIT)) {
            Entity mob = game.world().spawn(set);
            Effects.of(mob).apply(HIT, SpecOptions.DEFAULT.param("Damage", damage));
            return 100 - mob.get("Health");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "10, 20, 0, 0, 4",
        "10, 20, 8, 0, 3",
        "20, 20, 12, 16, 2.592",
        "100, 20, 0, 0, 84",
        "10, 7, 0, 25, 1.84",
        "10, 0, 0, 0, 10",
        "10, 200, 0, 0, 2",
        "10, 0, 0, -5, 10"
    })
    void followsTheFormula(double damage, double armor, double toughness, double protection, double expected) {
        var defences = mob().with("Armor", armor).with("Toughness", toughness).with("Protection", protection);
        assertThat(taken(damage, defences)).isCloseTo(expected, within(1e-9));
    }

    @Test
    void toughnessAndProtectionAreOptional() {
        assertThat(taken(10, mob().with("Armor", 20))).isCloseTo(4, within(1e-9));
    }

    @Test
    void armorIsNot() {
        assertThatThrownBy(() -> taken(10, mob())).hasMessageContaining("'Armor'");
    }
}

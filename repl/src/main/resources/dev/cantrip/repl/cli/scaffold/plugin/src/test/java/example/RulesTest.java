package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Game;
import org.junit.jupiter.api.Test;

class RulesTest {
    private final AttributeSet stats = AttributeSet.named("Stats")
            .with("Health", 100)
            .with("MaxHealth", 100)
            .with("Attack", 30)
            .with("Armor", 100)
            .build();

    @Test
    void halfOfTheArmorCounts() {
        var pierce = Effect.named("Pierce").execute(new PiercingHit()::execute).build();
        try (var game = Game.with(stats, pierce)) {
            var knight = game.world().spawn("knight", stats);
            var archer = game.world().spawn("archer", stats);

            Effects.of(knight).apply(pierce, archer);

            // 30 × 100 / (100 + 50) = 20
            assertEquals(80, knight.get(stats.attribute("Health")));
        }
    }

    @Test
    void onlyTheWoundedPassTheGuard() {
        var finish = Effect.named("Finish")
                .guard(Condition.of(new IsWounded()::test))
                .build();
        try (var game = Game.with(stats, finish)) {
            var knight = game.world().spawn("knight", stats);

            knight.setBase("Health", 50);
            assertFalse(Effects.of(knight).apply(finish).ok());
            knight.setBase("Health", 49);
            assertTrue(Effects.of(knight).apply(finish).ok());
        }
    }
}

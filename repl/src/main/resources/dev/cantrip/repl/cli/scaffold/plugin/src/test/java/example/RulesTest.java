package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.testkit.PluginGame;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RulesTest {
    private final AttributeSet stats = AttributeSet.named("Stats")
            .with("Health", 100)
            .with("MaxHealth", 100)
            .with("Attack", 30)
            .with("Armor", 100)
            .build();
    private final Effect pierce = Effect.named("Pierce").execute("piercingHit").build();
    private final Effect finish =
            Effect.named("Finish").guard(Condition.of("isWounded")).build();

    /** Loads the built jar into a new game for each test. */
    @RegisterExtension
    final PluginGame game = PluginGame.ofBuiltJar().withRules(stats, pierce, finish);

    @Test
    void theSettingSaysHowMuchArmorIsIgnored() {
        var knight = game.world().spawn("knight", stats);
        var archer = game.world().spawn("archer", stats);

        // By default it is half: 30 × 100 / (100 + 50) = 20
        Effects.of(knight).apply(pierce, archer);
        assertEquals(80, knight.get("Health"));

        game.setSettings("{ \"pierce\": 1 }");
        Effects.of(knight).apply(pierce, archer);
        assertEquals(50, knight.get("Health"));
    }

    @Test
    void onlyTheWoundedPassTheGuard() {
        var knight = game.world().spawn("knight", stats);

        knight.setBase("Health", 50);
        assertFalse(Effects.of(knight).apply(finish).ok());
        knight.setBase("Health", 49);
        assertTrue(Effects.of(knight).apply(finish).ok());
    }
}

package game;

import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Game;

/** Rules in Java, with nothing but the core. */
public final class Main {
    public static void main(String[] args) {
        var vitals = AttributeSet.named("Vitals").with("Health", 100).build();
        var strike = Effect.named("Strike")
                .modifiers(Modifier.subtract(vitals.attribute("Health"), 8))
                .build();
        try (var game = Game.with(vitals, strike)) {
            var goblin = game.world().spawn("goblin", vitals);
            Effects.of(goblin).apply(strike);
            System.out.println("Health " + goblin.get("Health"));
        }
    }
}

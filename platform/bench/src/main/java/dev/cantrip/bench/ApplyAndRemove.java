package dev.cantrip.bench;

import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.Entity;
import org.openjdk.jmh.annotations.Benchmark;

/** W3: applies a 10 s effect that adds 10 Armor and grants a tag, then removes it by its handle. */
public class ApplyAndRemove extends Workload {
    final Entity goblin = game.world().spawn("goblin", STATS);

    /** Summed while the effect is on, since afterwards nothing shows that it ever was. */
    double armorSeen;

    private final Effect fortify;
    private long rounds;

    public ApplyAndRemove() {
        game.declare("State.Fortified");
        fortify = game.define(Effect.named("Fortify")
                .duration(10)
                .modifiers(Modifier.add(ARMOR, 10))
                .grants("State.Fortified")
                .build());
    }

    @Benchmark
    public boolean run() {
        rounds++;
        ActiveEffect active = Effects.of(goblin).apply(fortify).active().orElseThrow();
        armorSeen += goblin.get(ARMOR);
        return active.remove();
    }

    @Override
    public void check() {
        expect("The sum of Armor under the effect", 35.0 * rounds, armorSeen);
        expect("Armor", 25, goblin.get(ARMOR));
        expect("The count of the tag", 0, goblin.count("State.Fortified"));
    }
}

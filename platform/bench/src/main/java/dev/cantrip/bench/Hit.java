package dev.cantrip.bench;

import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.world.Entity;
import org.openjdk.jmh.annotations.Benchmark;

/** One entity applies an instant effect to another. */
public abstract class Hit extends Workload {
    final Entity hero = game.world().spawn("hero", STATS);
    final Entity goblin = game.world().spawn("goblin", STATS);

    private final double damage;
    private long hits;

    Hit(double damage) {
        this.damage = damage;
    }

    @Benchmark
    public Applied run() {
        hits++;
        return Effects.of(goblin).apply(strike(), hero);
    }

    abstract Effect strike();

    @Override
    public void check() {
        expect("The Health lost", damage * hits, FULL_HEALTH - goblin.get(HEALTH));
    }
}
